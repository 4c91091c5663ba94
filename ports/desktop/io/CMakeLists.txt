discade_library(desktop_io SOURCES picture.c text_file.c LIBRARIES kit_base m)
