/* The choice of piece for a pawn on the last rank. The clock runs meanwhile. */
#include "games/chess/rules/moves.h"
#include "games/chess/scene.h"
#include "kit/input/guard.h"

enum { CHOICES = 4, CHOICE_PX = 38, PADDING = 7, HEADING_HEIGHT = 20 };

/* Near the promotion, but clear of the pawn. */
static rect_t panel_of(const chess_t *game)
{
    const chess_board_view_t *board = &game->scene.board;
    const int margin = board->rect.height / 4 + 2;
    rect_t panel = rect_centred(board->rect, CHOICES * (CHOICE_PX + UI_GAP) - UI_GAP + 2 * PADDING,
                                HEADING_HEIGHT + CHOICE_PX + 2 * PADDING);
    const bool at_top = chess_board_cell(board, game->scene.hand.to) < 8;

    panel.y = (int16_t)(at_top ? margin : board->rect.height - margin - panel.height);
    return panel;
}

static void enter(void *state, game_io_t *io)
{
    static const char *const names[CHOICES] = {"Queen", "Rook", "Bishop", "Knight"};
    chess_t *game = state;
    const rect_t inside = rect_inset(panel_of(game), PADDING);
    const rect_t row = rect_at(inside.x, inside.y + HEADING_HEIGHT, inside.width, CHOICE_PX);
    const chess_hand_t *hand = &game->scene.hand;

    game->screens.toast_area = game->scene.board.rect;
    /* A second press of A would choose the queen, but a second tap falls clear of the panel. */
    if (game->scene.menu.show_focus) {
        guard_new_screen(&io->input, GUARD_DIALOG);
    }
    game->scene.hand.selection =
        (chess_selection_t){.square = hand->from,
                            .targets = bitboard_of(hand->to),
                            .captures = chess_occupied(&game->scene.shown.position)};
    for (int i = 0; i < CHOICES; i++) {
        ui_add_button(&game->screens.menu, CHESS_QUEEN - i, names[i],
                      rect_cell(row, CHOICES, 1, UI_GAP, i))
            ->plain = true;
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    chess_t *game = state;
    chess_scene_t *scene = &game->scene;
    const chess_hand_t *hand = &scene->hand;
    const touch_t touch = io->input.touch;

    if (chosen >= 0) {
        const ui_screen_t *next = scene->on_move(
            game, io,
            chess_find_move(&scene->shown.position, hand->from, hand->to, (chess_type_t)chosen),
            true);
        return next != NULL ? next : scene->host;
    }
    if (chosen == UI_BACK) {
        return scene->host;
    }
    if (touch.ended && !rect_contains(panel_of(game), touch.start_x, touch.start_y)) {
        guard_expect_screen(&io->input);
        audio_play(io->audio, &ui_sound_back);
        return scene->host;
    }
    if (scene->host == &chess_play_screen) {
        chess_scene_tick(game, io);
    }
    /* Whatever changes the position takes the pawn out of the hand. */
    return hand->selection.square == CHESS_NO_SQUARE ? scene->host : NULL;
}

static bool think(void *state, game_io_t *io)
{
    const ui_screen_t *host = ((chess_t *)state)->scene.host;

    return host->think != NULL && host->think(state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const rect_t panel = panel_of(game);

    game->scene.host->draw(game, gfx);
    gfx_cover_controls(gfx);
    ui_draw_panel(gfx, panel);
    gfx_text(gfx, &font_bold, rect_middle_x(panel), panel.y + PADDING - 2, ALIGN_CENTRE, UI_TEXT,
             "Promote to");
    for (int i = 0; i < game->screens.menu.count; i++) {
        const ui_control_t *choice = &game->screens.menu.controls[i];
        const sprite_t *sprite = chess_piece_sprite(
            chess_piece(game->scene.shown.position.side, (chess_type_t)choice->id),
            chess_table_panel_piece_px(game));
        const rect_t place = rect_centred(choice->rect, sprite->width, sprite->height);

        gfx_round_rect(gfx, choice->rect, UI_RADIUS,
                       i == game->screens.menu.touched ? UI_ACCENT : chess_square_color(false));
        gfx_sprite(gfx, sprite, place.x, place.y);
    }
}

const ui_screen_t chess_promotion_screen = {
    .enter = enter, .update = update, .draw = draw, .think = think};
