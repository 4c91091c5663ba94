discade_firmware_objects(firmware_board SOURCES board.c own_checks.c sound.c touch.c wiring.c
    LIBRARIES drivers_h7)

# The same console, with its sound on SAI1 until the owner chooses: see docs/boards/h7b3.md.
discade_firmware_objects(firmware_sai SOURCES wiring_sai.c LIBRARIES drivers_h7)
discade_add_firmware(discade-sai)
target_link_libraries(discade-sai PRIVATE firmware_sai)
