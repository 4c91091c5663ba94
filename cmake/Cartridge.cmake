# Cartridges. tools/cart/build.sh builds a project twice with DISCADE_CARTRIDGE on: for the web, and
# then for the boards. In each, the target `cartridges` does that half, and the second packs both.
include_guard(GLOBAL)

set(DISCADE_CARTRIDGE_DIR ${CMAKE_BINARY_DIR} CACHE PATH "The folder that cartridges are written to")
set(DISCADE_CARTRIDGE_WASM_DIR "" CACHE PATH "The other half's build; without it, no WebAssembly")
set(DISCADE_IDENTITY "" CACHE STRING "32 hexadecimal digits, in place of the project's identity.txt")
find_program(DISCADE_PYTHON python3 HINTS /usr/bin REQUIRED)

# A cartridge is given away, so its assertions do not tell where its author keeps the project.
target_compile_options(discade_base INTERFACE -fmacro-prefix-map=${CMAKE_SOURCE_DIR}/=)

add_custom_target(cartridges)
if(DISCADE_PORT STREQUAL "firmware")
    add_subdirectory(cartridge/thumb)
else()
    add_subdirectory(kit)
    include(cartridge/wasm/Module.cmake)
endif()

function(discade_link_thumb id)
    set(folder ${DISCADE_ROOT}/cartridge/thumb)
    add_executable(${id}_thumb ${folder}/start.c ${DISCADE_ROOT}/ports/firmware/c_library.c)
    discade_configure_target(${id}_thumb)
    target_compile_definitions(${id}_thumb PRIVATE DISCADE_GAME_TABLE=${id}_game)
    target_link_libraries(game_${id} INTERFACE kit_names)
    target_link_libraries(${id}_thumb PRIVATE game_${id})
    target_link_options(${id}_thumb PRIVATE -nostartfiles --specs=nano.specs
        -T${folder}/cartridge.ld LINKER:--gc-sections,--emit-relocs,--undefined=${id}_game)
    set_target_properties(${id}_thumb PROPERTIES OUTPUT_NAME ${id} SUFFIX .elf LINKER_LANGUAGE C
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR} LINK_DEPENDS ${folder}/cartridge.ld)
endfunction()

# Packing takes a moment, so it is done every time, and always says where the file is.
function(discade_pack_cartridge id needs)
    set(identity --identity-file ${CMAKE_SOURCE_DIR}/identity.txt)
    if(NOT DISCADE_IDENTITY STREQUAL "")
        set(identity --identity ${DISCADE_IDENTITY})
    endif()
    if(DISCADE_CARTRIDGE_WASM_DIR)
        set(wasm --wasm ${DISCADE_CARTRIDGE_WASM_DIR}/${id}.wasm)
    endif()
    add_custom_target(${id}_cart
        COMMAND ${DISCADE_PYTHON} -B -m tools.cart.pack $<TARGET_FILE:${id}_thumb>
            ${DISCADE_CARTRIDGE_DIR}/${id}.cart ${identity} ${wasm} --needs ${needs}
        WORKING_DIRECTORY ${DISCADE_ROOT} COMMENT "Packing ${id}.cart" VERBATIM)
endfunction()

function(discade_add_cartridge id needs)
    if(DISCADE_PORT STREQUAL "firmware")
        discade_link_thumb(${id})
        discade_pack_cartridge(${id} "${needs}")
        add_dependencies(cartridges ${id}_cart)
    else()
        discade_wasm_module(${id})
        add_dependencies(cartridges ${id}_wasm)
    endif()
endfunction()
