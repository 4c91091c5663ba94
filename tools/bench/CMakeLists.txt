# The benchmarks build their own C for the Cortex-M4. It is compiled here too, to keep it checked.
add_executable(bench_sprites render/make_sprites.c)
discade_configure_target(bench_sprites)

set(art ${CMAKE_CURRENT_BINARY_DIR})
foreach(sprite "piece;30;30" "rock;50;42" "ship;39;39" "rocket;13;22")
    list(POP_FRONT sprite name)
    add_custom_command(OUTPUT ${art}/${name}.png
        COMMAND bench_sprites ${art}/${name}.png ${sprite} DEPENDS bench_sprites)
    list(APPEND sprites SPRITE ${name} ${art}/${name}.png)
endforeach()

discade_library(bench_render SOURCES count_blocks.c render/harness.c render/moving_scenes.c
    render/scenes.c render/scroller.c
    LIBRARIES kit_gfx)
discade_assets(bench_render NAME bench ${sprites}
    FONT type ${DISCADE_INTER_DIR}/Inter-Medium.otf SIZE 14 LINE 16)

discade_library(bench_music SOURCES music/harness.c LIBRARIES kit_audio)
