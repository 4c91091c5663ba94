discade_library(kit_storage
    SOURCES files.c ram_flash.c save_format.c save_log.c saves.c
    LIBRARIES kit_base)
