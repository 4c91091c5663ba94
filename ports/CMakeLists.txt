if(NOT DISCADE_PORT STREQUAL "firmware")
    add_subdirectory(virtual)
endif()
add_subdirectory(${DISCADE_PORT})

# A project adds its games after this folder.
if(DISCADE_PORT STREQUAL "web")
    include(${DISCADE_ROOT}/cartridge/wasm/Module.cmake)
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL discade_wasm_modules_of_games)
    if(PROJECT_IS_TOP_LEVEL)
        add_subdirectory(${DISCADE_ROOT}/tests/cart_sandbox/games twin_games EXCLUDE_FROM_ALL)
    endif()
endif()
