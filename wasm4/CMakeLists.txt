# For the tests. A cartridge has its own copy of these, which `discade-cart import` compiles.
discade_library(wasm4
    SOURCES game.c machine/disk.c machine/font.c machine/instructions.c machine/machine.c
        machine/shapes.c machine/sound.c machine/sprites.c machine/text.c machine/trace.c
        player/controls.c player/layout.c player/options.c player/queue.c player/view.c
    LIBRARIES kit)
