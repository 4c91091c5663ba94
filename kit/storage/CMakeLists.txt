discade_library(kit_storage
    SOURCES files.c ram_flash.c save_format.c save_log.c save_room.c saves.c
        fat/boot.c fat/check.c fat/entry.c fat/entry_set.c fat/fat.c fat/folder.c fat/lookup.c
        fat/mount.c fat/names.c fat/partitions.c fat/reading.c fat/room.c fat/space.c fat/table.c
        fat/volume.c fat/writing.c
    LIBRARIES kit_base)
