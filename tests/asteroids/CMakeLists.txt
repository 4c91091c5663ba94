discade_test(asteroids_classic SOURCES test_classic.c staging.c LIBRARIES game_asteroids)
discade_test(asteroids_endless SOURCES test_endless.c staging.c LIBRARIES game_asteroids)
discade_test(asteroids_scores SOURCES test_scores.c LIBRARIES game_asteroids)
discade_fuzzer(asteroids_scores LIBRARIES game_asteroids)

discade_library(asteroids_playing SOURCES bot.c playing.c LIBRARIES game_asteroids test_rig)
set_target_properties(asteroids_playing PROPERTIES EXCLUDE_FROM_ALL ON)
discade_test(asteroids_screens SOURCES test_screens.c staging.c LIBRARIES asteroids_playing)
discade_test(asteroids_bot SOURCES test_bot.c overload.c LIBRARIES asteroids_playing LABELS slow)

discade_program(asteroids-bot SOURCES record_bot.c LIBRARIES asteroids_playing)
set_target_properties(asteroids-bot PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(tests asteroids-bot)
discade_check(asteroids_recording COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/replay_bot.sh
    $<TARGET_FILE:asteroids-bot> $<TARGET_FILE:discade>)
