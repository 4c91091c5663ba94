# What version 1.0 made, or was written against. These fixtures are never remade.
discade_check(released_recordings
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/recordings.sh $<TARGET_FILE:discade> LABELS slow)

set(example ${DISCADE_ROOT}/examples/moon_hop)
discade_library(released_game SOURCES moon_hop/game.c LIBRARIES kit)
set_target_properties(released_game PROPERTIES EXCLUDE_FROM_ALL ON)
discade_assets(released_game NAME moon_hop
    SPRITE icon   ${example}/assets/icon.svg
    SPRITE rabbit ${example}/assets/rabbit.png FRAMES 2
    SOUND  boing  ${example}/assets/boing.wav)
discade_test(released_game SOURCES test_game.c LIBRARIES released_game test_rig)
discade_test(released_names SOURCES test_names.c names_game.c LIBRARIES test_rig)
