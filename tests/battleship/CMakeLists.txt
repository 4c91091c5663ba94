discade_library(battleship_staging SOURCES staging.c LIBRARIES battleship_core)
discade_library(battleship_playing SOURCES playing.c
    LIBRARIES battleship_staging game_battleship test_rig)
set_target_properties(battleship_staging battleship_playing PROPERTIES EXCLUDE_FROM_ALL ON)

discade_test(battleship_rules SOURCES test_rules.c LIBRARIES battleship_staging)
discade_test(battleship_records SOURCES test_records.c LIBRARIES battleship_staging)
discade_test(battleship_gun SOURCES test_gun.c LIBRARIES battleship_staging battleship_trial)
discade_test(battleship_strength SOURCES test_strength.c LIBRARIES battleship_trial
    LABELS slow unsanitized)
foreach(part placing battle saving secrecy)
    discade_test(battleship_${part} SOURCES test_${part}.c LIBRARIES battleship_playing)
endforeach()
discade_test(battleship_scripts SOURCES test_scripts.c LIBRARIES battleship_playing
    LABELS slow unsanitized)

discade_check(battleship_command COMMAND /usr/bin/python3
    ${CMAKE_CURRENT_SOURCE_DIR}/test_command.py $<TARGET_FILE:discade-battleship>)
discade_fuzzer(battleship_records LIBRARIES battleship_core)
