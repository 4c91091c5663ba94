set(boing ${DISCADE_ROOT}/examples/moon_hop/assets/boing.wav)
discade_test(music SOURCES test_music.c LIBRARIES test_rig)
discade_assets(test_music NAME tried
    MUSIC steady ${DISCADE_ROOT}/tools/bench/music/four_channels.mod
    MUSIC boing ${boing}
    MUSIC slow_boing ${boing} RATE 8000)

# judge.py links this to each tune that it converts.
discade_library(music_render SOURCES render.c LIBRARIES kit_audio)
discade_check(music_files LABELS unsanitized slow
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_files.py ${CMAKE_BINARY_DIR})

discade_check(music_budgets LABELS unsanitized slow
    COMMAND ${DISCADE_ROOT}/tools/bench/figures/music.py --build ${CMAKE_BINARY_DIR})
