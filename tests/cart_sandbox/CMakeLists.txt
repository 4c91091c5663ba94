add_subdirectory(games EXCLUDE_FROM_ALL)

discade_test(sandbox_boundary SOURCES test_boundary.c LIBRARIES kit_base)
discade_test(sandbox_requests SOURCES test_requests.c ${DISCADE_ROOT}/ports/virtual/sandbox/requests.c
    LIBRARIES kit)

# `make test` builds the WebAssembly that these need, and installs node.
discade_test(sandbox_twins SOURCES test_twins.c ${DISCADE_ROOT}/tests/soak/monkey.c LABELS slow
    LIBRARIES game_carrot_run game_embers game_errands game_moon_hop host_storage made_cart
        port_games port_sandbox)
target_compile_definitions(test_sandbox_twins PRIVATE MODULES="${DISCADE_ROOT}/build/wasm")
discade_check(sandbox_engine LABELS slow unsanitized
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/engine.mjs)
discade_check(sandbox_desktop LABELS slow COMMAND ${CMAKE_COMMAND} -E env
    DISCADE=$<TARGET_FILE:discade> node ${CMAKE_CURRENT_SOURCE_DIR}/desktop.mjs)
