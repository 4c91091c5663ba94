if(NOT DISCADE_PORT STREQUAL "firmware")
    add_subdirectory(virtual)
endif()
add_subdirectory(${DISCADE_PORT})
