cmake_minimum_required(VERSION 3.25)
project(embers C)

set(DISCADE_BUNDLED_GAMES "")

find_package(Discade 1.1 REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")

discade_add_game(embers
    SOURCES game.c
    ASSETS SPRITE wheel assets/wheel.svg
    SCRIPTS test.script)
