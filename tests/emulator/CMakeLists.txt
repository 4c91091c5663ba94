# Each test_<name>.py is a test, emulator_<name>. One with a line such as `BOARDS = "f407 f429"` is a
# test for each of those boards, emulator_<name>_<board>, and is given the board as its argument.
file(GLOB files CONFIGURE_DEPENDS test_*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

function(emulator_test name file)
    discade_check(emulator_${name} LABELS emulator COMMAND ${CMAKE_COMMAND} -E env
        DISCADE_PROGRAMS=${CMAKE_BINARY_DIR} /usr/bin/python3 -B ${file} ${ARGN})
endfunction()

foreach(file ${files})
    string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name ${file})
    file(STRINGS ${file} line REGEX "^BOARDS = ")
    if(line MATCHES "\"(.*)\"")
        separate_arguments(boards UNIX_COMMAND ${CMAKE_MATCH_1})
        foreach(board ${boards})
            emulator_test(${name}_${board} ${file} ${board})
        endforeach()
    else()
        emulator_test(${name} ${file})
    endif()
endforeach()

discade_check(mistakes_can_be_made COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/mutations/run.py --check)

# discade-scrolling: the desktop console, with the game of the image `scrolling`.
include(images/scrolling.cmake)
get_target_property(sources discade SOURCES)
get_target_property(libraries discade LINK_LIBRARIES)
list(TRANSFORM sources PREPEND ${DISCADE_ROOT}/ports/desktop/console/)
list(TRANSFORM libraries REPLACE port_games scrolling_games)
discade_program(discade-scrolling SOURCES ${sources} LIBRARIES ${libraries})
set_target_properties(discade-scrolling PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests EXCLUDE_FROM_ALL ON)
add_dependencies(tests discade-scrolling)
