set(boing ${DISCADE_ROOT}/examples/moon_hop/assets/boing.wav)
discade_test(music SOURCES test_music.c LIBRARIES test_rig)
discade_assets(test_music NAME tried
    MUSIC steady steady.mod
    MUSIC boing ${boing}
    MUSIC slow_boing ${boing} RATE 8000)

# judge.py links this to each tune that it converts.
discade_library(music_render SOURCES render.c LIBRARIES kit_audio)
