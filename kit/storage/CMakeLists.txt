discade_library(kit_storage
    SOURCES files.c ram_flash.c save_format.c save_log.c save_room.c saves.c
        fat/fat.c fat/file.c fat/folder.c fat/names.c fat/table.c fat/volume.c
    LIBRARIES kit_base)
