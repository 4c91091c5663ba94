# Finds the boards, and makes the header kit/board_list.h from them. A board is a folder in
# ports/firmware/boards/, whose board.cmake sets:
#
#   DISCADE_NAME       what its owner calls it
#   DISCADE_SCREEN     width and height
#   DISCADE_ARENA_KB   the memory that a game is lent
#   DISCADE_HAS        any of: stick, touch, calibration (its touch panel needs it), card
#   DISCADE_SOUND      if the owner has to say how the sound is wired, the names of the two ways
#   DISCADE_CORTEX_M   4 or 7
#   DISCADE_FAMILY     its drivers: a folder in drivers/stm32/
#   DISCADE_MODEL      what the emulator plays it on: a folder in emulator/
#
# DISCADE_BOARDS lists the ids, and discade_board_get reads one of those values.
include_guard(GLOBAL)

# discade_board_get(<id> <key> <result>): <key> is one of the above, without DISCADE_.
function(discade_board_get id key result)
    set(file ${DISCADE_ROOT}/ports/firmware/boards/${id}/board.cmake)
    unset(DISCADE_${key})
    include(${file})
    if(NOT DEFINED DISCADE_${key} AND NOT key STREQUAL "SOUND")
        message(FATAL_ERROR "${file} does not set DISCADE_${key}.")
    endif()
    set(${result} "${DISCADE_${key}}" PARENT_SCOPE)
endfunction()

# One line of BOARD_LIST.
function(discade_board_row id result)
    foreach(key NAME SCREEN HAS SOUND MODEL)
        discade_board_get(${id} ${key} ${key})
    endforeach()
    string(TOUPPER ${id} ID)
    set(row ${id} "\"${NAME}\"" ${SCREEN} BOARD_${ID}_ARENA_BYTES)
    foreach(part stick touch calibration card)
        if(part IN_LIST HAS)
            list(APPEND row true)
            list(REMOVE_ITEM HAS ${part})
        else()
            list(APPEND row false)
        endif()
    endforeach()
    if(HAS)
        message(FATAL_ERROR "DISCADE_HAS of the board ${id} names '${HAS}', which is unknown.")
    endif()
    list(TRANSFORM SOUND REPLACE ".+" "\"\\0\"")
    list(APPEND SOUND NULL NULL)
    list(SUBLIST SOUND 0 2 SOUND)
    list(APPEND row ${SOUND})
    list(JOIN row ", " row)
    set(${result} " \\\n    BOARD(${row}, ${MODEL})" PARENT_SCOPE)
endfunction()

# Writes <folder>/kit/board_list.h.
function(discade_list_boards folder)
    file(GLOB files CONFIGURE_DEPENDS ${DISCADE_ROOT}/ports/firmware/boards/*/board.cmake)
    foreach(variable ids rows declarations arenas)
        set(${variable} "")
    endforeach()
    foreach(file ${files})
        cmake_path(GET file PARENT_PATH id)
        cmake_path(GET id FILENAME id)
        if(NOT id MATCHES "^[a-z][a-z0-9_]*$" OR id MATCHES
                "^(at|find|t|desktop|host|sanitize|fuzz|coverage|firmware|wasm|web|package)$")
            message(FATAL_ERROR "'${id}' cannot be a board's id. Name its folder with lower-case "
                "letters, digits and _, beginning with a letter, and after the board.")
        endif()
        list(APPEND ids ${id})
        discade_board_row(${id} row)
        string(APPEND rows "${row}")
        string(APPEND declarations "extern const board_t board_${id};\n")
        discade_board_get(${id} ARENA_KB arena_kb)
        string(TOUPPER ${id} ID)
        string(APPEND arenas "    BOARD_${ID}_ARENA_BYTES = ${arena_kb} * 1024,\n")
    endforeach()
    set(DISCADE_BOARDS ${ids} CACHE INTERNAL "The id of each board")

    list(JOIN ids ", " choices)
    string(REGEX REPLACE ", ([^,]*)$" " or \\1" choices "${choices}")
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/board_list.h.in ${folder}/kit/board_list.h @ONLY)
endfunction()
