discade_test(kit_base SOURCES test_base.c LIBRARIES kit_base m)
discade_test(kit_input SOURCES test_input.c LIBRARIES kit_input)
discade_test(kit_audio SOURCES test_audio.c LIBRARIES kit_audio)
discade_test(kit_ui SOURCES test_ui.c LIBRARIES test_rig)
