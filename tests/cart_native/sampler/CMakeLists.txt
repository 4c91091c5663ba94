cmake_minimum_required(VERSION 3.25)
project(sampler C)
find_package(Discade 1.1 REQUIRED)

include(assets.cmake)
discade_add_game(sampler SOURCES sampler.c ASSETS ${sampler_assets})
