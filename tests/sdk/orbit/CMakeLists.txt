cmake_minimum_required(VERSION 3.25)
project(orbit C CXX)

find_package(Discade 1.1 REQUIRED)

discade_add_game(orbit SOURCES game.cpp sums.c ASSETS SPRITE icon icon.svg WIDTH 64
    SCRIPTS test.script)
