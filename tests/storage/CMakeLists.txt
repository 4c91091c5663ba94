discade_test(fat SOURCES test_fat.c scratch.c LIBRARIES kit_storage LABELS slow)
discade_test(desktop_storage SOURCES test_desktop_storage.c scratch.c LIBRARIES desktop_storage)

discade_fuzzer(fat LIBRARIES kit_storage)
