discade_test(desktop_controls SOURCES test_controls.c LIBRARIES desktop_controls port_virtual)
discade_check(desktop_command_line
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh $<TARGET_FILE:discade>)
discade_check(desktop_window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:discade>
    LABELS slow unsanitized)
discade_check(layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh LABELS unsanitized)
