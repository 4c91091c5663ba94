discade_library(wick_route SOURCES route.c LIBRARIES game_wick)
discade_program(wick-script SOURCES main.c LIBRARIES wick_route)
set_target_properties(wick_route wick-script PROPERTIES EXCLUDE_FROM_ALL ON)
