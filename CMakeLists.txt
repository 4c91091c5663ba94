# Builds Discade itself, or, inside a game's own project, the console around that game.
cmake_minimum_required(VERSION 3.25)
project(Discade VERSION 1.1.0 LANGUAGES C)

find_program(CCACHE ccache NO_CACHE)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/Discade.cmake)

set(our_games asteroids battleship chess wick)
if(PROJECT_IS_TOP_LEVEL)
    set(DISCADE_BUNDLED_GAMES ${our_games})
else()
    include(cmake/GameProject.cmake)
endif()

add_subdirectory(kit)
add_subdirectory(console)
include(console/cart/format.cmake)
add_subdirectory(drivers)

discade_game_list()
foreach(game ${DISCADE_BUNDLED_GAMES})
    if(NOT game IN_LIST our_games)
        list(JOIN our_games ", " choices)
        message(FATAL_ERROR "DISCADE_BUNDLED_GAMES names '${game}'. It takes any of: ${choices}")
    endif()
    add_subdirectory(games/${game})
endforeach()

add_subdirectory(ports)

if(DISCADE_PORT STREQUAL "desktop")
    add_subdirectory(host)
    add_subdirectory(emulator)
    if(PROJECT_IS_TOP_LEVEL)
        enable_testing()
        discade_add_subfolders(tools)
        add_subdirectory(tests)
        include(packaging/Package.cmake)
    endif()
endif()
