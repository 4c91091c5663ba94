include(${DISCADE_ROOT}/cmake/Firmware.cmake)

# It defines the object library firmware_board.
add_subdirectory(boards/${DISCADE_BOARD})

discade_firmware_objects(firmware_port
    SOURCES checks.c commands.c crash.c loop.c serial_port.c startup.c ticks.c
    LIBRARIES console)

discade_add_firmware(discade)
