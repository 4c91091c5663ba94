discade_library(made_cart SOURCES made_cart.c LIBRARIES cart_format)
set_target_properties(made_cart PROPERTIES EXCLUDE_FROM_ALL ON)

discade_test(cart_format SOURCES test_format.c LIBRARIES made_cart)
discade_fuzzer(cartridge LIBRARIES made_cart port_virtual)

function(cart_check name)
    discade_check(cart_${name} LABELS unsanitized ${ARGN} COMMAND /usr/bin/python3 -B
        ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py ${CMAKE_BINARY_DIR})
endfunction()

cart_check(kit_table slow)

# The benchmark builds this for the Cortex-M4. It is compiled here too, to keep it checked.
discade_library(bench_cartridge SOURCES bench_harness.c LIBRARIES console)

# discade-sampler: the desktop's console, with the fixture's game built in.
include(sampler/assets.cmake)
file(CONFIGURE OUTPUT sampler_games.c CONTENT "#include \"ports/games.h\"
extern const game_t sampler_game;
const game_t *const port_games[] = {&sampler_game, NULL};\n")
discade_library(sampler_games SOURCES sampler/sampler.c ${CMAKE_CURRENT_BINARY_DIR}/sampler_games.c
    LIBRARIES kit m)
discade_assets(sampler_games NAME sampler ${sampler_assets})
get_target_property(sources discade SOURCES)
get_target_property(libraries discade LINK_LIBRARIES)
list(TRANSFORM sources PREPEND ${DISCADE_ROOT}/ports/desktop/console/)
list(TRANSFORM libraries REPLACE port_games sampler_games)
discade_program(discade-sampler SOURCES ${sources} LIBRARIES ${libraries})
set_target_properties(discade-sampler sampler_games PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests EXCLUDE_FROM_ALL ON)
add_dependencies(tests discade-sampler)

cart_check(packer slow)
cart_check(on_boards emulator)
