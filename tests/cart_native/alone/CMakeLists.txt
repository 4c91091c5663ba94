# The desktop's console with one game built in: GAME is one of ours, or an example.
cmake_minimum_required(VERSION 3.25)
project(alone C)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
if(EXISTS ${root}/games/${GAME})
    set(DISCADE_BUNDLED_GAMES ${GAME})
endif()
find_package(Discade REQUIRED HINTS ${root})
if(NOT DISCADE_BUNDLED_GAMES)
    add_subdirectory(${root}/examples/${GAME} ${GAME})
endif()
