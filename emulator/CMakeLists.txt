# The runner carries the models with it, so it works wherever it is installed.
file(GLOB_RECURSE models CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cs)
list(PREPEND models core/Usings.cs)
list(REMOVE_DUPLICATES models)
add_custom_command(OUTPUT models.c
    COMMAND ${CMAKE_COMMAND} "-DMODELS=${models}" -DOUTPUT=models.c
        -P ${CMAKE_CURRENT_SOURCE_DIR}/join-models.cmake
    DEPENDS ${models} join-models.cmake VERBATIM)

discade_program(discade-emulate
    SOURCES runner/batch.c runner/commands.c runner/install.c runner/launch.c runner/main.c runner/options.c
        runner/recording.c runner/renode.c runner/save_area.c runner/serial.c runner/session.c
        runner/target.c runner/terminal.c ${CMAKE_CURRENT_BINARY_DIR}/models.c
    LIBRARIES cart_sender console_script host_files host_storage)
target_compile_definitions(discade-emulate PRIVATE _GNU_SOURCE)
