discade_test(asteroids_classic SOURCES test_classic.c staging.c LIBRARIES game_asteroids)
discade_test(asteroids_endless SOURCES test_endless.c staging.c LIBRARIES game_asteroids)
discade_test(asteroids_scores SOURCES test_scores.c LIBRARIES game_asteroids)
discade_fuzzer(asteroids_scores LIBRARIES game_asteroids)
