discade_library(kit_audio SOURCES mixer.c voice.c LIBRARIES kit_base)
