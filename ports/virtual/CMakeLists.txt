discade_library(port_virtual SOURCES machine.c machine_script.c memory_display.c pacer.c
    LIBRARIES console console_script)
