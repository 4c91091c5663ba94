/* Who won, and why. */
#include "games/chess/match/words.h"
#include "games/chess/panel.h"
#include "games/chess/scene.h"
#include "games/chess/screens/offer.h"
#include "games/chess/sounds.h"
#include "kit/input/guard.h"

enum { AGAIN };
enum { PANEL_WIDTH = 264, PANEL_HEIGHT = 186, PADDING = 12, KING_PX = 42 };

static rect_t inside_of(rect_t screen)
{
    return rect_inset(rect_centred(screen, PANEL_WIDTH, PANEL_HEIGHT), PADDING);
}

static const sound_t *sound_of(const chess_match_t *match)
{
    const chess_terms_t *terms = &match->terms;

    if (match->tags.result == PGN_DRAWN) {
        return &chess_sound_draw;
    }
    return terms->computer == MATCH_NOBODY || match->tags.result == chess_defeat_of(terms->computer)
               ? &chess_sound_victory
               : &chess_sound_defeat;
}

static void enter(void *state, game_io_t *io)
{
    enum { HEIGHT = 2 * UI_BUTTON_HEIGHT + UI_GAP };
    chess_t *game = state;
    const rect_t inside = inside_of(io->board->screen);
    const rect_t area = rect_at(inside.x, rect_bottom(inside) - HEIGHT, inside.width, HEIGHT);
    ui_menu_t *menu = &game->screens.menu;
    const int columns = game->is_as_1_0 ? 2 : 3;

    audio_play(io->audio, sound_of(&game->match));
    ui_add_link(menu, "View board", rect_cell(area, 2, 2, UI_GAP, 0), &chess_play_screen);
    ui_add_button(menu, AGAIN, "Play again", rect_cell(area, 2, 2, UI_GAP, 1))->primary = true;
    ui_add_link(menu, "Save", rect_cell(area, columns, 2, UI_GAP, columns), &chess_save_screen);
    ui_add_link(menu, "New game", rect_cell(area, columns, 2, UI_GAP, 2 * columns - 1),
                &chess_title_screen);
    if (!game->is_as_1_0) {
        ui_add_link(menu, "Review", rect_cell(area, columns, 2, UI_GAP, columns + 1),
                    &chess_review_screen)
            ->disabled = game->match.ply_count == 0;
    }
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    return chosen == AGAIN ? chess_offer_again(state, io) : NULL;
}

static void draw_king(const chess_t *game, gfx_t *gfx, rect_t place, chess_colour_t side,
                      const char *points, int way)
{
    const sprite_t *sprite =
        chess_piece_sprite(chess_piece(side, CHESS_KING), chess_table_panel_piece_px(game));
    const rect_t corner = rect_centred(place, sprite->width, sprite->height);
    const bool has_won = points[0] == '1';

    gfx_round_rect(gfx, place, UI_RADIUS, has_won ? UI_ACCENT : UI_TEXT_DIM);
    gfx_sprite(gfx, sprite, corner.x, corner.y);
    place.x = (int16_t)(place.x + way * KING_PX);
    gfx_label(gfx, &font_title, place, ALIGN_CENTRE, has_won ? UI_ACCENT : UI_TEXT_DIM, points);
}

static void draw_score(const chess_t *game, gfx_t *gfx, int middle, int y, pgn_result_t result)
{
    enum { DASH_PX = 10 };
    static const char *const points[][2] = {
        [PGN_WHITE_WON] = {"1", "0"}, [PGN_BLACK_WON] = {"0", "1"}, [PGN_DRAWN] = {"½", "½"}};

    draw_king(game, gfx, rect_at(middle - DASH_PX - 2 * KING_PX, y, KING_PX, KING_PX), CHESS_WHITE,
              points[result][CHESS_WHITE], 1);
    gfx_rect(gfx, rect_at(middle - DASH_PX / 2, y + KING_PX / 2 - 1, DASH_PX, 3), UI_TEXT_DIM);
    draw_king(game, gfx, rect_at(middle + DASH_PX + KING_PX, y, KING_PX, KING_PX), CHESS_BLACK,
              points[result][CHESS_BLACK], -1);
}

static void draw(const void *state, gfx_t *gfx)
{
    const chess_t *game = state;
    const rect_t inside = inside_of(gfx_screen(gfx));
    const int middle = rect_middle_x(inside);
    const pgn_result_t result = game->match.tags.result;
    char reason[CHESS_WORDS_BYTES];

    chess_panel_draw(game, gfx);
    ui_draw_scrim(gfx);
    ui_draw_panel(gfx, rect_inset(inside, -PADDING));
    gfx_text(gfx, &font_heading, middle, inside.y - 5, ALIGN_CENTRE, UI_TEXT,
             chess_words_result(result));
    gfx_text(gfx, &font_body, middle, inside.y + 18, ALIGN_CENTRE, UI_TEXT_DIM,
             chess_words_reason(&game->match, reason));
    draw_score(game, gfx, middle, inside.y + 39, result);
}

const ui_screen_t chess_result_screen = {.enter = enter,
                                         .update = update,
                                         .draw = draw,
                                         .back = &chess_play_screen,
                                         .lock_ticks = GUARD_READING_TICKS};
