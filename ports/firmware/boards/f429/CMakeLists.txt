discade_firmware_objects(firmware_board SOURCES board.c screen.c touch.c ../f4_family/family.c
    LIBRARIES drivers_f4)
