discade_library(kit_ui
    SOURCES dialog.c list.c menu.c menu_draw.c menu_input.c screen.c theme.c toast.c
    LIBRARIES kit_audio kit_base kit_gfx kit_input)
