find_package(SDL2 REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JavaScriptCore REQUIRED javascriptcoregtk-4.1)
pkg_check_modules(GLib REQUIRED IMPORTED_TARGET GLOBAL glib-2.0)

discade_library(desktop_controls SOURCES controls.c LIBRARIES kit_base SDL2::SDL2)

# JavaScriptCore takes scripts and not modules, so engine.js loses each `export`.
set(engine ${DISCADE_ROOT}/ports/virtual/sandbox/engine.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${engine})
file(READ ${engine} script)
string(REPLACE "\nexport " "\n" script "'use strict'; ${script} Engine")
string(HEX "${script}" script)
string(REGEX REPLACE ".." "0x\\0," script "${script}")
file(CONFIGURE OUTPUT engine_script.inc CONTENT "${script}\n")

discade_library(desktop_sandbox SOURCES engine.c LIBRARIES port_sandbox ${CMAKE_DL_LIBS})
target_include_directories(desktop_sandbox SYSTEM
    PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${JavaScriptCore_INCLUDE_DIRS})
target_link_libraries(port_sandbox PUBLIC desktop_sandbox)

discade_program(discade
    SOURCES empty_slot.c main.c options.c player_cartridges.c player_saves.c window.c
    LIBRARIES desktop_controls host_files host_storage port_games port_sandbox PkgConfig::GLib)
