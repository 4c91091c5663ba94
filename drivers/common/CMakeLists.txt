discade_library(drivers_common SOURCES frame_display.c serial.c)
