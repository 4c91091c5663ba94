discade_library(desktop_storage
    SOURCES card_folder.c card_image.c desktop_card.c flash_file.c
    LIBRARIES desktop_io kit_storage)
target_compile_definitions(desktop_storage PRIVATE _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
