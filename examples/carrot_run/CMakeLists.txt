# The game that docs/making-games/writing-a-game.md ends in.
cmake_minimum_required(VERSION 3.25)
project(carrot_run C)

find_package(Discade 1.1 REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")

discade_add_game(carrot_run
    SOURCES game.c
    ASSETS
        SPRITE hare  assets/hare.svg FRAMES 2
        MAP    field assets/field.tmx
        MUSIC  trot  assets/trot.mod
    SCRIPTS test.script)
