# These two touch no register, so they are built and tested on the host as well.
add_subdirectory(common)
add_subdirectory(parts)

if(DISCADE_PORT STREQUAL "firmware")
    add_subdirectory(cortex)
    add_subdirectory(stm32)
endif()
