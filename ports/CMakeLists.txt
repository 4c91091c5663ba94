discade_list_games()
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${DISCADE_PORT}/CMakeLists.txt)
    add_subdirectory(${DISCADE_PORT})
endif()
