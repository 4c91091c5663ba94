discade_library(port_virtual
    SOURCES machine.c machine_script.c memory_display.c memory_store.c pacer.c
    LIBRARIES cart_format console console_script)

# Each port adds the functions of sandbox/engine.h.
discade_library(port_sandbox SOURCES sandbox/requests.c sandbox/sandbox.c sandbox/stream.c
    LIBRARIES port_virtual)
