discade_library(desktop_io SOURCES output_file.c picture.c text_file.c LIBRARIES kit_base m)
target_compile_definitions(desktop_io PRIVATE _DEFAULT_SOURCE)
