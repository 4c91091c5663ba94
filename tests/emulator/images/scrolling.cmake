# The scrolling game, for the boards and for the desktop that their pixels are compared with.
discade_library(scrolling_games LIBRARIES kit
    SOURCES ${CMAKE_CURRENT_LIST_DIR}/scrolling_game.c ${DISCADE_ROOT}/tools/bench/render/scroller.c)
discade_assets(scrolling_games NAME scrolling
    SPRITE rabbit ${DISCADE_ROOT}/examples/moon_hop/assets/rabbit.png FRAMES 2 WIDTH 24)
