#include "games/chess/table.h"

#include "games/chess/rules/moves.h"
#include "games/chess/sounds.h"
#include "games/chess/spoken.h"
#include "games/chess/view/arrow.h"

enum { KINGS_PAWN_CELL = 52 };

void chess_table_clear(chess_scene_t *scene, chess_move_t last_move)
{
    chess_hand_empty(&scene->hand);
    scene->last_move = last_move;
    scene->hint = scene->arrow = CHESS_NO_MOVE;
    scene->announces_check = false;
}

void chess_table_set(chess_t *game, const chess_position_t *position, chess_move_t last_move,
                     bool turned)
{
    chess_scene_t *scene = &game->scene;

    if (scene->line != NULL || scene->board.turned != turned || scene->host == NULL) {
        scene->cursor = KINGS_PAWN_CELL - turned;
    }
    scene->line = NULL;
    scene->shown.position = *position;
    scene->board.rect = scene->layout->board;
    scene->board.turned = turned;
    chess_table_clear(scene, last_move);
    chess_board_set(&scene->board, position, last_move);
}

void chess_table_play(chess_t *game, game_io_t *io, chess_move_t move, bool slides)
{
    chess_scene_t *scene = &game->scene;
    chess_position_t *position = &scene->shown.position;

    chess_board_settle(&scene->board);
    if (slides) {
        chess_board_slide(&scene->board, position, move, false);
    }
    audio_play(io->audio, chess_sound_of_move(position, move));
    chess_announce_move(&io->announcer, "", position, move);
    chess_play(position, move);
    chess_table_clear(scene, move);
    scene->announces_check = chess_in_check(position);
}

void chess_table_turn(chess_t *game)
{
    chess_scene_t *scene = &game->scene;

    chess_board_settle(&scene->board);
    chess_hand_empty(&scene->hand);
    scene->board.turned = !scene->board.turned;
}

void chess_table_open(chess_t *game, game_io_t *io)
{
    chess_scene_t *scene = &game->scene;

    scene->host = game->screens.current;
    game->screens.toast_area = scene->layout->board;
    chess_hand_empty(&scene->hand);
    ui_menu_open(&scene->menu, io);
    ui_add_grid(&scene->menu, TABLE_BOARD, scene->layout->board, 8, 8)->value =
        (int16_t)scene->cursor;
}

int chess_table_update(chess_t *game, game_io_t *io)
{
    chess_scene_t *scene = &game->scene;

    if (io->input.is_early) {
        input_swallow(&io->input);
    }
    const int chosen = ui_menu_update(&scene->menu, io);

    scene->cursor = ui_menu_value(&scene->menu, TABLE_BOARD);
    if (chosen == UI_BACK && (io->input.pressed & BUTTON_B)) {
        audio_play(io->audio, &ui_sound_back);
        if (scene->hand.selection.square != CHESS_NO_SQUARE) {
            chess_hand_empty(&scene->hand);
            return UI_NOTHING;
        }
    }
    return chosen;
}

int chess_table_chosen_square(const chess_t *game, const game_io_t *io, int chosen)
{
    const chess_board_view_t *board = &game->scene.board;
    const touch_t *touch = &io->input.touch;

    if (chosen == TABLE_BOARD) {
        return chess_board_cell(board, game->scene.cursor);
    }
    return touch->ended ? chess_board_square_at(board, touch->start_x, touch->start_y)
                        : CHESS_NO_SQUARE;
}

const ui_screen_t *chess_table_handle(chess_t *game, game_io_t *io, int chosen,
                                      chess_on_move_t *on_move)
{
    chess_scene_t *scene = &game->scene;
    const chess_position_t *position = &scene->shown.position;
    chess_hand_t *hand = &scene->hand;
    const chess_gesture_t gesture =
        chosen == TABLE_BOARD
            ? chess_hand_press(hand, position, chess_board_cell(&scene->board, scene->cursor))
            : chess_hand_touch(hand, position, &scene->board, &io->input.touch);

    if (gesture == HAND_PLACED || gesture == HAND_DROPPED) {
        const chess_move_t move = chess_find_move(position, hand->from, hand->to, CHESS_NO_TYPE);

        scene->on_move = on_move;
        return move == CHESS_NO_MOVE ? &chess_promotion_screen
                                     : on_move(game, io, move, gesture == HAND_PLACED);
    }
    if (gesture != HAND_NOTHING) {
        audio_play(io->audio, gesture == HAND_LIFTED ? &chess_sound_lift : &ui_sound_refuse);
        chess_announce_gesture(&io->announcer, position, hand, gesture);
    }
    if (gesture == HAND_EXPOSES_KING) {
        ui_toast_show(&game->screens.toast, "Mind your king");
    }
    return NULL;
}

bool chess_table_animate(chess_t *game, game_io_t *io)
{
    chess_scene_t *scene = &game->scene;
    const chess_position_t *position = &scene->shown.position;
    const bool at_rest = chess_board_follow(&scene->board, position, scene->last_move);

    if (at_rest && scene->announces_check) {
        chess_move_t moves[CHESS_MAX_MOVES];

        scene->announces_check = false;
        ui_toast_show(&game->screens.toast,
                      chess_legal_moves(position, moves) == 0 ? "Checkmate!" : "Check!");
        audio_play(io->audio, &chess_sound_check);
    }
    return at_rest;
}

static const char *describe_cell(const void *context, int cell, char out[GFX_DESCRIPTION_BYTES])
{
    const chess_scene_t *scene = context;

    return chess_describe_square(&scene->shown.position, &scene->hand.selection,
                                 chess_board_cell(&scene->board, cell), out);
}

void chess_table_draw(const chess_t *game, gfx_t *gfx, bool names_squares)
{
    const chess_scene_t *scene = &game->scene;
    const chess_board_view_t *board = &scene->board;
    const bool has_focus = ui_menu_has_focus(&scene->menu, TABLE_BOARD);
    const rect_t rect = chess_board_square_rect(board, chess_board_cell(board, scene->cursor));

    ui_menu_draw(&scene->menu, gfx);
    chess_board_draw(board, gfx, &scene->hand.selection, scene->hint);
    if (scene->arrow != CHESS_NO_MOVE && board->slide_count == 0 &&
        scene->hand.selection.square == CHESS_NO_SQUARE) {
        chess_arrow_draw(gfx, board, scene->arrow);
    }
    if (names_squares) {
        gfx_described_grid(gfx, board->rect, board->turned ? "hgfedcba" : "abcdefgh", 8,
                           board->turned ? 1 : 8, board->turned ? 1 : -1,
                           has_focus ? scene->cursor : -1, describe_cell, scene);
    } else if (has_focus) {
        gfx_control(gfx, "Board", rect, true);
    }
    /* A panel over the board has buttons, and the focus is among them. */
    if (has_focus && scene->menu.show_focus && game->screens.menu.count == 0) {
        gfx_outline(gfx, rect_inset(rect, -2), 6, 4, UI_NIGHT);
        gfx_outline(gfx, rect_inset(rect, -1), 5, 2, UI_FOCUS);
    }
}
