discade_library(gfx_test_support
    SOURCES panel.c random_frames.c random_level.c reference.c
        ${DISCADE_ROOT}/tools/assets/bytes.c ${DISCADE_ROOT}/tools/assets/sprite_encoder.c
    LIBRARIES kit_gfx)

discade_test(gfx_random SOURCES test_random.c LIBRARIES gfx_test_support LABELS slow)
discade_test(gfx_damage SOURCES test_damage.c LIBRARIES gfx_test_support)
discade_test(gfx_optional SOURCES test_optional.c LIBRARIES gfx_test_support)
discade_test(gfx_text SOURCES test_text.c LIBRARIES gfx_test_support)
discade_test(gfx_shapes SOURCES test_shapes.c LIBRARIES gfx_test_support)
discade_fuzzer(gfx_text LIBRARIES gfx_test_support)

discade_check(gfx_cortex_m4 LABELS unsanitized slow
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_cortex_m4.py ${CMAKE_BINARY_DIR})
discade_check(gfx_budgets LABELS unsanitized slow
    COMMAND ${DISCADE_ROOT}/tools/bench/figures/render.py --build ${CMAKE_BINARY_DIR})

set(example ${DISCADE_ROOT}/examples/embers)
discade_library(embers_game SOURCES ${example}/game.c LIBRARIES kit)
set_target_properties(embers_game PROPERTIES EXCLUDE_FROM_ALL ON)
discade_assets(embers_game NAME embers SPRITE wheel ${example}/assets/wheel.svg)
discade_test(gfx_embers SOURCES test_embers.c LIBRARIES embers_game test_rig)
