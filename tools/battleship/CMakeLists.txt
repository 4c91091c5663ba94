discade_library(battleship_trial SOURCES counted.c trial.c LIBRARIES battleship_core)
discade_program(battleship-trials SOURCES main.c LIBRARIES battleship_trial)
