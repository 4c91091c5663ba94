foreach(name frame_display ili9341 memory_test serial stick_axis stmpe811 touch_filter)
    discade_test(${name} SOURCES test_${name}.c LIBRARIES drivers_parts kit_base)
endforeach()

discade_check(registers COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_registers.py
    LABELS slow unsanitized)
discade_check(check_image COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_check_image.py
    ${CMAKE_BINARY_DIR} LABELS slow unsanitized)
discade_check(openocd COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_openocd.py
    LABELS slow unsanitized)
