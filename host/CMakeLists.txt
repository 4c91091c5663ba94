# Files, pictures, saves and cards on a computer: what the desktop port, the emulator and the tools share.
discade_library(host_files SOURCES kept_picture.c output_file.c picture.c serial_device.c text_file.c
    LIBRARIES kit_base m)
target_compile_definitions(host_files PRIVATE _DEFAULT_SOURCE)

discade_library(host_storage
    SOURCES storage/card_folder.c storage/card_image.c storage/desktop_card.c storage/flash_file.c
    LIBRARIES host_files kit_storage)
target_compile_definitions(host_storage PRIVATE _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)

# In the kit's own library, so that any program that links a game has it.
target_sources(kit_base PRIVATE log.c)
