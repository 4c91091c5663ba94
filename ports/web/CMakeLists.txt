# The target discade_site: the page, with the games of port_games, as a folder of static files.
set(DISCADE_SITE_DIR ${CMAKE_BINARY_DIR}/site CACHE PATH "The folder that the page is written to")
set(DISCADE_SITE_FIRMWARE "" CACHE STRING "Images that the page offers: a list of <board>=<.bin>")
set(site ${DISCADE_SITE_DIR})
file(MAKE_DIRECTORY ${site})

add_executable(discade_wasm assertion.c card.c cartridges.c engine.c play.c scripts.c senses.c
    ${DISCADE_ROOT}/cartridge/wasm/no_files.c)
discade_configure_target(discade_wasm)
target_link_libraries(discade_wasm PRIVATE port_games port_sandbox)
# With the stack first, overflowing it traps instead of overwriting the data.
target_link_options(discade_wasm PRIVATE -mexec-model=reactor
    LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=524288)
set_target_properties(discade_wasm PROPERTIES OUTPUT_NAME discade SUFFIX .wasm)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/site)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE ${page} ${page}/*)
foreach(file ${page_files})
    add_custom_command(OUTPUT ${site}/${file} DEPENDS ${page}/${file}
        COMMAND ${CMAKE_COMMAND} -E copy ${page}/${file} ${site}/${file} VERBATIM)
    list(APPEND site_files ${site}/${file})
endforeach()

# The module holds letters drawn from Inter, and code from two libraries.
set(DISCADE_SITE_LICENCES ${DISCADE_ROOT}/LICENSE /usr/share/doc/fonts-inter/copyright
    /usr/share/doc/libjsmn-dev/copyright /usr/share/doc/wasi-libc/copyright
    CACHE STRING "The files that make up the page's licences.txt")
add_custom_command(OUTPUT ${site}/licences.txt DEPENDS ${DISCADE_SITE_LICENCES}
    COMMAND ${CMAKE_COMMAND} -E cat ${DISCADE_SITE_LICENCES} > ${site}/licences.txt VERBATIM)

find_program(DISCADE_PYTHON python3 HINTS /usr/bin REQUIRED)
set(boards ${DISCADE_ROOT}/ports/firmware/boards)
list(TRANSFORM DISCADE_BOARDS PREPEND ${boards}/ OUTPUT_VARIABLE board_folders)
file(GLOB board_files CONFIGURE_DEPENDS ${boards}/*/page.toml ${boards}/*/pins.h)
set(gatherer ${CMAKE_CURRENT_SOURCE_DIR}/board_guides.py)
add_custom_command(OUTPUT ${site}/boards.json
    COMMAND ${DISCADE_PYTHON} -B ${gatherer} ${site} ${board_folders}
    DEPENDS ${gatherer} wiring.py ${board_files} COMMENT "Gathering the boards' guides" VERBATIM)

set(packer ${CMAKE_CURRENT_SOURCE_DIR}/pack.py)
list(TRANSFORM DISCADE_SITE_FIRMWARE REPLACE "^[^=]*=" "" OUTPUT_VARIABLE images)
add_custom_command(OUTPUT ${site}/firmware.json ${site}/firmware.pack ${site}/discade.wasm.pack
    COMMAND ${DISCADE_PYTHON} ${packer} ${site} $<TARGET_FILE:discade_wasm> ${DISCADE_SITE_FIRMWARE}
    DEPENDS ${packer} discade_wasm ${images} COMMENT "Packing the module and the firmware" VERBATIM)

add_custom_target(discade_site ALL
    DEPENDS ${site_files} ${site}/licences.txt ${site}/boards.json ${site}/firmware.json)
