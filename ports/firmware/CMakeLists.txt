include(${DISCADE_ROOT}/cmake/Firmware.cmake)

discade_place_kit_table()

# It defines the object library firmware_board.
add_subdirectory(boards/${DISCADE_BOARD})

discade_firmware_objects(firmware_port
    SOURCES busiest_tick.c c_library.c cart_runner.c cartridges.c checks.c commands.c crash.c kit_table.c loop.c
        serial_port.c startup.c ticks.c
    LIBRARIES cart_flash console)

discade_add_firmware(discade)

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(${DISCADE_ROOT}/tests/emulator/images test_images EXCLUDE_FROM_ALL)
    include(${DISCADE_ROOT}/tests/cart_native/image.cmake)
endif()
