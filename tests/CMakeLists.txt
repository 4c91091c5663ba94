find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_LIBRARY)
    message(STATUS "cmocka is not installed, so the tests are left out")
    return()
endif()

set(DISCADE_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "Folder of outside test data")
option(DISCADE_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

add_custom_target(tests)

# discade_check(<name> COMMAND ... [LABELS slow|emulator|...]): a test that is a command.
function(discade_check name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;LABELS")
    list(POP_FRONT arg_COMMAND program)
    if(TARGET ${program})
        set(program $<TARGET_FILE:${program}>)
    endif()
    add_test(NAME ${name} COMMAND ${DISCADE_ROOT}/tests/support/run.sh ${program} ${arg_COMMAND})
    set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" SKIP_RETURN_CODE 77 TIMEOUT 1200
        ENVIRONMENT "DISCADE_ROOT=${DISCADE_ROOT};DISCADE_SHARED_DIR=${DISCADE_SHARED_DIR}")
endfunction()

# discade_test(<name> SOURCES ... [LIBRARIES ...] [LABELS ...]): a cmocka program, test_<name>.
function(discade_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
    discade_program(test_${name} SOURCES ${arg_SOURCES} LIBRARIES ${arg_LIBRARIES} ${CMOCKA_LIBRARY})
    set_target_properties(test_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests EXCLUDE_FROM_ALL ON)
    add_dependencies(tests test_${name})
    discade_check(${name} COMMAND test_${name} LABELS ${arg_LABELS})
endfunction()

# discade_fuzzer(<name> [SOURCES ...] [LIBRARIES ...]): tests/fuzz/<name>.c as fuzz/<name>.
# Seeds go in tests/fuzz/seeds/<name>/.
add_custom_target(fuzzers)
function(discade_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    set(sources ${DISCADE_ROOT}/tests/fuzz/${name}.c ${arg_SOURCES})
    if(DISCADE_FUZZ)
        discade_program(fuzz_${name} SOURCES ${sources} LIBRARIES ${arg_LIBRARIES})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES
            OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/fuzz)
        add_dependencies(fuzzers fuzz_${name})
    else()
        # Without libFuzzer the same target runs its seeds, and so every past finding, as a test.
        discade_program(fuzz_${name} SOURCES ${sources} ${DISCADE_ROOT}/tests/fuzz/run_seeds.c
            LIBRARIES ${arg_LIBRARIES})
        set_target_properties(fuzz_${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests EXCLUDE_FROM_ALL ON)
        add_dependencies(tests fuzz_${name})
        discade_check(seeds_${name} COMMAND fuzz_${name} ${DISCADE_ROOT}/tests/fuzz/seeds/${name})
    endif()
endfunction()

discade_add_subfolders(.)
