discade_library(kit_audio SOURCES adpcm.c deck.c mixer.c music.c score.c voice.c
    LIBRARIES kit_base)
