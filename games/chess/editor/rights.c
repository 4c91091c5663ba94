/* The editor's second page: what a board does not show, and what to do with the position. */
#include "games/chess/screens/errands.h"

enum { PLAY, ANALYSE, SAVE, SIDE, WHITE_CASTLING, BLACK_CASTLING, EN_PASSANT };
enum { SIDE_RIGHTS = CHESS_WHITE_KINGSIDE | CHESS_WHITE_QUEENSIDE, RIGHTS_BITS = 2 };
enum { BUTTON_ROW = 4, PASSED_RANK = 5 };

static void enter(void *state, game_io_t *io)
{
    static const char *const labels[] = {"Play",          "Analyse",       "Save",      "To move",
                                         "White castles", "Black castles", "En passant"};
    static const char *const sides[] = {"White", "Black"};
    static const char *const rights[] = {"No", "Kingside", "Queenside", "Both sides"};
    static const char *const files[] = {"No",     "a-pawn", "b-pawn", "c-pawn", "d-pawn",
                                        "e-pawn", "f-pawn", "g-pawn", "h-pawn"};
    chess_t *game = state;
    const chess_setup_t *setup = &game->editor.setup;
    const rect_t screen = io->board->screen;
    ui_menu_t *menu = &game->screens.menu;

    for (int id = PLAY; id <= SAVE; id++) {
        ui_add_button(menu, id, labels[id], chess_page_cell(screen, BUTTON_ROW, 4, 3 - id))
            ->primary = id == PLAY;
    }
    ui_add_back(menu, chess_page_cell(screen, BUTTON_ROW, 4, 0));
    ui_add_choice(menu, SIDE, labels[SIDE], chess_page_cell(screen, 0, 1, 0), sides,
                  COUNT_OF(sides), (int)setup->side);
    for (int side = CHESS_WHITE; side <= CHESS_BLACK; side++) {
        ui_add_choice(menu, WHITE_CASTLING + side, labels[WHITE_CASTLING + side],
                      chess_page_cell(screen, 1 + side, 1, 0), rights, COUNT_OF(rights),
                      setup->castling >> RIGHTS_BITS * side & SIDE_RIGHTS);
    }
    ui_add_choice(menu, EN_PASSANT, labels[EN_PASSANT], chess_page_cell(screen, 3, 1, 0), files,
                  COUNT_OF(files),
                  setup->en_passant != CHESS_NO_SQUARE ? 1 + chess_file(setup->en_passant) : 0);
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_editor_t *editor = &game->editor;
    chess_setup_t *setup = &editor->setup;
    const ui_menu_t *menu = &game->screens.menu;
    const int file = ui_menu_value(menu, EN_PASSANT) - 1;
    chess_position_t position;

    if (chosen == UI_NOTHING) {
        return NULL;
    }
    setup->side = (chess_colour_t)ui_menu_value(menu, SIDE);
    setup->castling = (uint8_t)(ui_menu_value(menu, WHITE_CASTLING) |
                                ui_menu_value(menu, BLACK_CASTLING) << RIGHTS_BITS);
    setup->en_passant = file >= 0 ? chess_square_for(setup->side, chess_square(file, PASSED_RANK))
                                  : CHESS_NO_SQUARE;

    const bool is_possible = chess_editor_check(editor, io, &position);
    if (chosen > SAVE) {
        return NULL;
    }
    if (!is_possible) {
        return ui_tell(&game->screens, io, "Impossible position", editor->fault.text, NULL);
    }
    if (chosen == ANALYSE) {
        return chess_analyse_from(game, io, &position, editor->is_turned, &chess_rights_screen);
    }
    return (chosen == PLAY ? chess_play_from : chess_save_from)(game, io, &position,
                                                                &chess_rights_screen);
}

/* A fault takes the heading's place. */
static void draw(const void *state, gfx_t *gfx)
{
    const char *fault = ((const chess_t *)state)->editor.fault.text;
    rect_t box = ui_page_body(gfx_screen(gfx));

    ui_draw_page(gfx, fault[0] == '\0' ? "Set up" : NULL);
    box.y = (int16_t)(UI_HEADER_HEIGHT - font_paragraph_height(&font_body, box.width, fault)) / 2;
    gfx_paragraph(gfx, &font_body, box, ALIGN_CENTRE, UI_BAD, fault);
}

const ui_screen_t chess_rights_screen = {
    .enter = enter, .update = update, .draw = draw, .back = &chess_editor_screen};
