# What Discade does only as part of a game's own project.

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

# The project's Makefile learns from this link where CMake found or fetched Discade.
option(DISCADE_FOR_MAKE "Install missing packages, and leave the link discade-kit" OFF)
if(DISCADE_FOR_MAKE)
    execute_process(COMMAND ${DISCADE_ROOT}/tools/setup.sh desktop COMMAND_ERROR_IS_FATAL ANY)
    file(CREATE_LINK ${DISCADE_ROOT} ${CMAKE_BINARY_DIR}/discade-kit SYMBOLIC)
endif()
