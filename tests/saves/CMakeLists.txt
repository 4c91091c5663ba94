discade_library(test_tearing_flash SOURCES tearing_flash.c LIBRARIES kit_storage ${CMOCKA_LIBRARY})

discade_test(save_log SOURCES test_save_log.c LIBRARIES test_tearing_flash LABELS slow)
target_compile_definitions(test_save_log PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
discade_test(power_cuts SOURCES test_power_cuts.c LIBRARIES test_tearing_flash LABELS slow)
discade_test(serial_restore SOURCES test_serial_restore.c LIBRARIES test_probe_game test_rig)
discade_check(backups COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/backups.sh $<TARGET_FILE:discade>)
discade_check(released_records
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/released_records.sh $<TARGET_FILE:discade>)

discade_fuzzer(save_log LIBRARIES kit_storage)
