include(${DISCADE_ROOT}/cmake/Firmware.cmake)

# It defines the object library firmware_board.
add_subdirectory(boards/${DISCADE_BOARD})

discade_firmware_objects(firmware_port
    SOURCES busiest_tick.c c_library.c checks.c commands.c crash.c loop.c serial_port.c startup.c
        ticks.c
    LIBRARIES console)

discade_add_firmware(discade)

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(${DISCADE_ROOT}/tests/emulator/images test_images EXCLUDE_FROM_ALL)
endif()
