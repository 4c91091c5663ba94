# Firmware that only the emulator's tests run.
discade_library(troubled_games SOURCES troubled_game.c LIBRARIES kit)
_discade_link_firmware(troubled firmware_board troubled_games)
discade_library(overloaded_games SOURCES overloaded_asteroids.c ../../asteroids/overload.c
    LIBRARIES game_asteroids)
_discade_link_firmware(overloaded firmware_board overloaded_games)
include(scrolling.cmake)
_discade_link_firmware(scrolling firmware_board scrolling_games)
add_custom_target(test-images DEPENDS scrolling troubled overloaded)

if(DISCADE_BOARD STREQUAL "f407")
    include(${DISCADE_ROOT}/tests/wasm4/proof/stand_in.cmake)
    foreach(mhz 37.5 10.5 5.25)
        f407_board_objects(board_at_${mhz} ${mhz})
        _discade_link_firmware(spi-${mhz} board_at_${mhz} troubled_games)
        add_dependencies(test-images spi-${mhz})
    endforeach()
endif()
