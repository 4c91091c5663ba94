option(DISCADE_H7B3_SAI "Feed the codec from SAI1 in place of I2S6 (see docs/h7b3.md)" OFF)

discade_firmware_objects(firmware_board SOURCES board.c own_checks.c sound.c touch.c wiring.c
    LIBRARIES drivers_h7)
target_compile_definitions(firmware_board PRIVATE SOUND_BY_SAI=$<BOOL:${DISCADE_H7B3_SAI}>)
