# find_package(Discade). The kit is source, as each project compiles it for five targets.
if(NOT TARGET port_games)
    cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH Discade_SOURCE_DIR)
    add_subdirectory(${Discade_SOURCE_DIR} ${CMAKE_BINARY_DIR}/_discade)
endif()
