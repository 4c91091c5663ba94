# The examples, built here as well so that they meet our warnings, sanitizers and lint.
set(example ${DISCADE_ROOT}/examples/moon_hop)
discade_library(example_game SOURCES ${example}/game.c LIBRARIES kit)
set_target_properties(example_game PROPERTIES EXCLUDE_FROM_ALL ON)
discade_assets(example_game NAME moon_hop
    SPRITE icon   ${example}/assets/icon.svg
    SPRITE rabbit ${example}/assets/rabbit.png FRAMES 2
    SOUND  boing  ${example}/assets/boing.wav)
discade_test(sdk_example SOURCES test_example.c LIBRARIES example_game test_rig)

set(tutorial ${DISCADE_ROOT}/examples/carrot_run)
discade_library(tutorial_game SOURCES ${tutorial}/game.c LIBRARIES kit)
set_target_properties(tutorial_game PROPERTIES EXCLUDE_FROM_ALL ON)
discade_assets(tutorial_game NAME carrot_run
    SPRITE hare  ${tutorial}/assets/hare.svg FRAMES 2
    MAP    field ${tutorial}/assets/field.tmx
    MUSIC  trot  ${tutorial}/assets/trot.mod)
add_dependencies(tests tutorial_game)

function(sdk_check name)
    discade_check(sdk_${name} LABELS unsanitized ${ARGN} COMMAND /usr/bin/python3 -B
        ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py ${CMAKE_BINARY_DIR})
endfunction()

sdk_check(board_names)
sdk_check(new_game)
sdk_check(tutorial slow)
sdk_check(fetched slow long)
sdk_check(installed slow emulator)
set_tests_properties(sdk_installed PROPERTIES COST 900) # long, so it must not start last
sdk_check(checkout slow long emulator)
sdk_check(languages slow long emulator)

# The C half of that test's game, so that the lint sees it.
add_library(orbit_sums OBJECT EXCLUDE_FROM_ALL orbit/sums.c)
target_link_libraries(orbit_sums PRIVATE kit)
