discade_test(wasm4_drawing SOURCES test_drawing.c LIBRARIES wasm4)
discade_test(wasm4_sound SOURCES test_sound.c LIBRARIES wasm4)
discade_test(wasm4_play SOURCES test_play.c LIBRARIES wasm4 test_rig)
discade_test(wasm4_labels SOURCES test_labels.c LIBRARIES cart_import)
discade_fuzzer(wasm4_module LIBRARIES cart_import)

# It leaves tour.cart in this folder of the build, for the boards.
discade_check(wasm4_import LABELS slow unsanitized
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_import.py ${CMAKE_BINARY_DIR})
set_tests_properties(wasm4_import PROPERTIES FIXTURES_SETUP wasm4_tour)
foreach(board ${DISCADE_BOARDS})
    discade_check(emulator_wasm4_${board} LABELS emulator
        COMMAND ${CMAKE_COMMAND} -E env DISCADE_PROGRAMS=${CMAKE_BINARY_DIR}
            /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_boards.py ${board})
    set_tests_properties(emulator_wasm4_${board} PROPERTIES FIXTURES_REQUIRED wasm4_tour)
endforeach()

# `make prove-wasm4` builds this with the user's checkout. It is named here for the linter.
find_path(NODE_API_DIR node_api.h PATH_SUFFIXES node)
if(NODE_API_DIR)
    discade_library(wasm4_reference SOURCES proof/reference.c)
    target_include_directories(wasm4_reference SYSTEM PRIVATE ${NODE_API_DIR})
    set_target_properties(wasm4_reference PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
