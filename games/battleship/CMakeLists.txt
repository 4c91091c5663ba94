discade_library(battleship_core
    SOURCES rules/cells.c rules/fleet.c
        gun/aim.c gun/chart.c gun/gun.c gun/habits.c gun/study.c gun/survey.c
    LIBRARIES kit_base)
