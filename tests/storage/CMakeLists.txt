discade_test(save_log SOURCES test_save_log.c tearing_flash.c LIBRARIES kit_storage LABELS slow)
target_compile_definitions(test_save_log PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
discade_test(power_cuts SOURCES test_power_cuts.c tearing_flash.c LIBRARIES kit_storage LABELS slow)
discade_test(fat SOURCES test_fat.c scratch.c LIBRARIES kit_storage LABELS slow)
discade_test(desktop_storage SOURCES test_desktop_storage.c scratch.c LIBRARIES desktop_storage)
discade_check(released_records
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/released_records.sh $<TARGET_FILE:discade>)

discade_fuzzer(save_log LIBRARIES kit_storage)
discade_fuzzer(fat LIBRARIES kit_storage)
