# Links a firmware image. A game's own project gets these functions with the rest of Discade.
include_guard(GLOBAL)

# The system's own comes first, as that is where its package of pyelftools goes.
find_program(DISCADE_PYTHON python3 HINTS /usr/bin REQUIRED)

# discade_firmware_objects(<name> SOURCES ... [LIBRARIES ...]): files that are linked whether or
# not anything calls them, as a vector table must be.
function(discade_firmware_objects name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_library(${name} OBJECT ${arg_SOURCES})
    discade_configure_target(${name})
    target_link_libraries(${name} PUBLIC kit drivers_stm32 drivers_parts ${arg_LIBRARIES})
    # A board's files never spell its id, so that a copy of its folder is another board.
    string(TOUPPER ${DISCADE_BOARD} ID)
    target_compile_definitions(${name} PRIVATE
        THIS_BOARD=board_${DISCADE_BOARD} THIS_BOARD_ARENA_BYTES=BOARD_${ID}_ARENA_BYTES)
endfunction()

# Writes kit_table.ld, the part of sections.ld that puts cartridge/kit_table.h at its addresses.
function(discade_place_kit_table)
    set(table ${DISCADE_ROOT}/cartridge/kit_table.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
    file(STRINGS ${table} lines REGEX "^(#define|KIT_OBJECT)")
    set(script "")
    foreach(line ${lines})
        if(line MATCHES "^#define (KIT_[A-Z_]+) (.*)")
            set(${CMAKE_MATCH_1} ${CMAKE_MATCH_2})
        elseif(line MATCHES "[(](.*), (.*)[)]")
            string(APPEND script
                ". = ABSOLUTE(${KIT_OBJECTS_AT}); KEEP(*libkit_*.a:*(.rodata.${CMAKE_MATCH_1}))\n")
            math(EXPR KIT_OBJECTS_AT "${KIT_OBJECTS_AT} + ${CMAKE_MATCH_2}" OUTPUT_FORMAT HEXADECIMAL)
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/kit_table.ld
        CONTENT "${script}. = ABSOLUTE(${KIT_FUNCTIONS_AT}); KEEP(*(.kit_table))\n")
endfunction()

# For discade_add_firmware, and for the tests' images, which have other games or board options.
function(_discade_link_firmware name board games)
    set(port ${DISCADE_ROOT}/ports/firmware)
    set(script ${port}/boards/${DISCADE_BOARD}/memory.ld)
    set(image ${CMAKE_BINARY_DIR}/${name})

    if(NOT CMAKE_SOURCE_DIR STREQUAL DISCADE_ROOT)
        set(leniency --only-warn-of-stack)
    endif()

    add_executable(${name})
    target_link_libraries(${name} PRIVATE firmware_port ${board} ${games})
    # Without system calls, whatever would pull in an allocator fails to link.
    target_link_options(${name} PRIVATE -nostartfiles --specs=nano.specs -L${port}
        -L${CMAKE_BINARY_DIR} -T${script} LINKER:--gc-sections LINKER:-Map=${image}.map)
    set_target_properties(${name} PROPERTIES SUFFIX .elf LINKER_LANGUAGE C
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}
        LINK_DEPENDS "${script};${port}/sections.ld;${CMAKE_BINARY_DIR}/kit_table.ld")

    add_custom_command(TARGET ${name} POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E chdir ${DISCADE_ROOT}
            ${DISCADE_PYTHON} -B -m tools.firmware.check_image ${image}.elf ${DISCADE_BOARD} ${leniency}
        COMMAND ${CMAKE_OBJCOPY} -O ihex ${image}.elf ${image}.hex
        COMMAND ${CMAKE_OBJCOPY} -O binary ${image}.elf ${image}.bin
        BYPRODUCTS ${image}.hex ${image}.bin ${image}.use ${image}.stack VERBATIM)
endfunction()

# discade_add_firmware(<name>): <name>.elf, .hex, .bin and .map in the top of the build, holding
# the games of the library port_games. The build fails, saying by how much, if the image outgrows
# flash or RAM, a game the arena, or the deepest chain of calls three quarters of the stack. In a
# game's own project, the last is only a warning.
function(discade_add_firmware name)
    _discade_link_firmware(${name} firmware_board port_games)
endfunction()
