discade_test(tick_wrap SOURCES test_tick_wrap.c monkey.c LIBRARIES port_games port_virtual)

discade_program(random_play SOURCES random_play.c monkey.c LIBRARIES host_storage port_games port_virtual)
set_target_properties(random_play PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests EXCLUDE_FROM_ALL ON)
add_dependencies(tests random_play)

get_property(games GLOBAL PROPERTY DISCADE_GAMES)
foreach(game ${games})
    foreach(board f407 f429 h7b3)
        discade_check(soak_${game}_${board} LABELS slow
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/soak.sh $<TARGET_FILE:random_play> ${game} ${board} 2 1)
    endforeach()
endforeach()
