discade_library(drivers_common
    SOURCES frame_display.c memory_test.c serial.c stick_axis.c touch_filter.c)
