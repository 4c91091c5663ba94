# Games that the tests play both built in and as cartridges, besides the console's own. The web
# build takes this folder in too, for their WebAssembly.
add_custom_target(twin_modules)

function(twin_game id source)
    discade_library(game_${id} SOURCES ${source} LIBRARIES kit m)
    target_compile_options(game_${id} PRIVATE -Wno-double-promotion)
    if(ARGN)
        discade_assets(game_${id} NAME ${id} ${ARGN})
    endif()
    if(DISCADE_PORT STREQUAL "web")
        discade_wasm_module(${id})
        add_dependencies(twin_modules ${id}_wasm)
    endif()
endfunction()

set(examples ${DISCADE_ROOT}/examples)
twin_game(carrot_run ${examples}/carrot_run/game.c
    SPRITE hare ${examples}/carrot_run/assets/hare.svg FRAMES 2
    MAP field ${examples}/carrot_run/assets/field.tmx
    MUSIC trot ${examples}/carrot_run/assets/trot.mod)
twin_game(embers ${examples}/embers/game.c SPRITE wheel ${examples}/embers/assets/wheel.svg)
twin_game(moon_hop ${examples}/moon_hop/game.c
    SPRITE icon ${examples}/moon_hop/assets/icon.svg WIDTH 64
    SPRITE rabbit ${examples}/moon_hop/assets/rabbit.png FRAMES 2
    SOUND boing ${examples}/moon_hop/assets/boing.wav)
twin_game(errands errands.c)

if(DISCADE_PORT STREQUAL "web")
    get_property(games GLOBAL PROPERTY DISCADE_GAMES)
    list(TRANSFORM games APPEND _wasm)
    add_dependencies(twin_modules ${games})
endif()
