# The WebAssembly of a cartridge. It needs the toolchain cmake/toolchains/web.cmake.
include_guard(GLOBAL)

# discade_wasm_module(<id>): the target <id>_wasm, which links the library game_<id> and the kit
# into <id>.wasm, at the top of the build.
function(discade_wasm_module id)
    set(sources enter.c no_files.c picture.c requests.c)
    list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/)
    add_executable(${id}_wasm EXCLUDE_FROM_ALL ${sources})
    discade_configure_target(${id}_wasm)
    target_compile_definitions(${id}_wasm PRIVATE DISCADE_GAME_TABLE=${id}_game)
    target_link_libraries(${id}_wasm PRIVATE game_${id})
    # With the stack first, overflowing it traps instead of overwriting the data. The sandbox
    # refuses a module whose memory may grow past this size.
    target_link_options(${id}_wasm PRIVATE -mexec-model=reactor
        LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=524288
        LINKER:--max-memory=67108864)
    set_target_properties(${id}_wasm PROPERTIES
        OUTPUT_NAME ${id} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
endfunction()

function(discade_wasm_modules_of_games)
    get_property(own GLOBAL PROPERTY DISCADE_OWN_GAMES)
    get_property(bundled GLOBAL PROPERTY DISCADE_GAMES)
    foreach(id ${own} ${bundled})
        discade_wasm_module(${id})
    endforeach()
endfunction()
