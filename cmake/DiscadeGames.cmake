# Games, and the list of them that a port hands to the console.
include_guard(GLOBAL)

# The library port_games (ports/games.h). It takes in every game, whenever that is added.
function(discade_game_list)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/port_games.c)
    discade_library(port_games SOURCES ${source} LIBRARIES kit)
    set(games "$<TARGET_PROPERTY:port_games,DISCADE_GAME_SYMBOLS>")
    file(GENERATE OUTPUT ${source} CONTENT "#include \"ports/games.h\"

$<$<BOOL:${games}>:extern const game_t $<JOIN:${games},$<COMMA> >;>

const game_t *const port_games[] = {$<$<BOOL:${games}>:&$<JOIN:${games},$<COMMA> &>$<COMMA> >NULL};
")
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL discade_order_games)
endfunction()

# A project's own games come first in the launcher.
function(discade_order_games)
    get_property(own GLOBAL PROPERTY DISCADE_OWN_GAMES)
    get_property(bundled GLOBAL PROPERTY DISCADE_GAMES)
    set(symbols ${own} ${bundled})
    if("${symbols}" STREQUAL "" AND NOT CMAKE_SOURCE_DIR STREQUAL DISCADE_ROOT)
        message(FATAL_ERROR "The console has no game. Call discade_add_game().")
    endif()
    list(TRANSFORM symbols APPEND _game)
    set_property(TARGET port_games PROPERTY DISCADE_GAME_SYMBOLS ${symbols})
endfunction()

# discade_add_game(<id> SOURCES ... [ASSETS ...] [SCRIPTS ...] [LIBRARIES ...] [NEEDS ...])
#
# Makes the library game_<id>, whose sources define `const game_t <id>_game`, and gives the game a
# place in the launcher. ASSETS are as in DiscadeAssets.cmake, with <id> as their prefix. Each of
# SCRIPTS becomes a test on every board. A board refuses the game's cartridge if it lacks one of
# NEEDS: stick, touch or card.
function(discade_add_game id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;ASSETS;SCRIPTS;LIBRARIES;NEEDS")
    string(LENGTH "${id}" length)
    if(NOT id MATCHES "^[a-z][a-z0-9_]*$" OR length GREATER 31)
        message(FATAL_ERROR "'${id}' cannot be a game's id. Use up to 31 lower-case letters, "
            "digits and _, and begin with a letter.")
    elseif(TARGET game_${id})
        message(FATAL_ERROR "There is already a game with the id '${id}'.")
    elseif(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES)
        message(FATAL_ERROR "Write discade_add_game(${id} SOURCES ... [ASSETS ...] [SCRIPTS ...])")
    elseif(NOT "${arg_NEEDS}" MATCHES "^((stick|touch|card);?)*$")
        message(FATAL_ERROR "NEEDS takes any of: stick, touch, card")
    endif()

    discade_library(game_${id} SOURCES ${arg_SOURCES} LIBRARIES kit m ${arg_LIBRARIES})
    target_compile_definitions(game_${id} PRIVATE DISCADE_GAME_TABLE=${id}_game)
    if(arg_SOURCES MATCHES "[.](cpp|cc|cxx|c[+][+]|C)(;|$)")
        discade_use_cxx(game_${id})
    endif()
    target_link_libraries(port_games PUBLIC game_${id})
    if(PROJECT_SOURCE_DIR STREQUAL DISCADE_ROOT)
        set_property(GLOBAL APPEND PROPERTY DISCADE_GAMES ${id})
    else()
        set_property(GLOBAL APPEND PROPERTY DISCADE_OWN_GAMES ${id})
    endif()

    # Of games that a project only bundles, it makes no cartridges.
    if(DISCADE_CARTRIDGE AND (CMAKE_SOURCE_DIR STREQUAL DISCADE_ROOT
            OR NOT PROJECT_SOURCE_DIR STREQUAL DISCADE_ROOT))
        discade_add_cartridge(${id} "${arg_NEEDS}")
    endif()

    if(DEFINED arg_ASSETS)
        discade_assets(game_${id} NAME ${id} ${arg_ASSETS})
    endif()
    if(DISCADE_PORT STREQUAL "desktop")
        foreach(script ${arg_SCRIPTS})
            discade_add_script_tests(${id} ${script})
        endforeach()
    endif()
endfunction()

function(discade_use_cxx target)
    if(NOT CMAKE_CXX_COMPILER_LOADED)
        message(FATAL_ERROR "A game in C++ needs CXX among the languages of its project: write "
            "project(${PROJECT_NAME} C CXX)")
    endif()
    # C++20 is the first in which a game's table can name its members.
    target_compile_features(${target} PRIVATE cxx_std_20)
    # These libraries are large, so they are installed only for a game that needs them.
    if(DISCADE_FOR_MAKE AND NOT DISCADE_PORT STREQUAL "desktop")
        execute_process(COMMAND ${DISCADE_ROOT}/tools/setup.sh cxx-${DISCADE_PORT}
            COMMAND_ERROR_IS_FATAL ANY)
    endif()
    if(DISCADE_PORT STREQUAL "firmware")
        target_link_libraries(${target} PUBLIC stdc++)
    endif()
endfunction()

# <id>/<script>/<board> plays on the desktop. <id>/<script>/<board>/emulator, with the label
# `emulator`, plays on the image in the folder <board> beside this build, in `ctest -C emulator`.
function(discade_add_script_tests id script)
    cmake_path(ABSOLUTE_PATH script OUTPUT_VARIABLE path)
    if(NOT EXISTS ${path})
        message(FATAL_ERROR "SCRIPTS: there is no file ${path}")
    endif()
    discade_enable_testing()

    foreach(board ${DISCADE_BOARDS})
        # Each board has a folder of its own for what `shot` saves.
        set(name ${id}/${script}/${board})
        set(shots ${CMAKE_BINARY_DIR}/shots/${board})
        file(MAKE_DIRECTORY ${shots}/emulator)
        add_test(NAME ${name} WORKING_DIRECTORY ${shots}
            COMMAND discade --headless --verify --board ${board} --script ${path})
        add_test(NAME ${name}/emulator CONFIGURATIONS emulator WORKING_DIRECTORY ${shots}/emulator
            COMMAND discade-emulate --board ${board} --script ${path}
                ${CMAKE_BINARY_DIR}/../${board}/discade.elf)
        set_tests_properties(${name}/emulator PROPERTIES LABELS emulator)
    endforeach()
endfunction()

# enable_testing() has no effect inside a function, and every folder up to the top needs it.
function(discade_enable_testing)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR})
    while(folder)
        cmake_language(DEFER DIRECTORY ${folder} CALL enable_testing)
        get_directory_property(folder DIRECTORY ${folder} PARENT_DIRECTORY)
    endwhile()
endfunction()
