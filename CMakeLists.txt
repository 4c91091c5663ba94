cmake_minimum_required(VERSION 3.25)
project(Discade VERSION 1.0.0 LANGUAGES C)

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/Discade.cmake)

foreach(folder kit console drivers games/asteroids games/battleship games/chess ports emulator)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()

if(DISCADE_PORT STREQUAL "desktop" AND PROJECT_IS_TOP_LEVEL)
    enable_testing()
    discade_add_subfolders(tools)
    add_subdirectory(tests)
endif()
