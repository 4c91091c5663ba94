cmake_minimum_required(VERSION 3.25)
project(moon_hop C)

# Any of asteroids, battleship, chess and wick, to have them beside this game.
set(DISCADE_BUNDLED_GAMES "")

find_package(Discade 1.1 REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")

discade_add_game(moon_hop
    SOURCES game.c
    ASSETS
        SPRITE icon   assets/icon.svg   WIDTH 64
        SPRITE rabbit assets/rabbit.png FRAMES 2
        SOUND  boing  assets/boing.wav
    SCRIPTS test.script)
