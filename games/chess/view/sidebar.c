#include "games/chess/view/sidebar.h"

#include "chess_assets.h"
#include "games/chess/engine/engine.h"
#include "games/chess/match/words.h"
#include "kit/base/maths.h"
#include "kit/base/text.h"
#include "kit/ui/theme.h"

enum { BLACK_CAPTIVE = COLOR(0x7F90C4), CAPTIVE_STEP = 10 };
enum { CARD_RADIUS = 5, CHIP_RADIUS = 5, LOW_TIME_TICKS = 10 * TICKS_PER_SECOND };

static int material_lead(const chess_position_t *position, chess_colour_t side)
{
    static const int8_t pawns[CHESS_TYPE_COUNT] = {
        [CHESS_PAWN] = 1, [CHESS_KNIGHT] = 3, [CHESS_BISHOP] = 3,
        [CHESS_ROOK] = 5, [CHESS_QUEEN] = 9,
    };
    int lead = 0;

    for (chess_type_t type = CHESS_PAWN; type < CHESS_KING; type++) {
        lead += pawns[type] * (bitboard_count(chess_pieces(position, side, type)) -
                               bitboard_count(chess_pieces(position, chess_opponent(side), type)));
    }
    return lead;
}

/* Returns where the row has got to. A crowd is shown as one of each kind, with its number. */
static int draw_captives(gfx_t *gfx, int x, int y, const uint8_t *captured, bool is_crowd,
                         color_t color)
{
    enum { SPRITE_MARGIN = 2, CROWD_STEP = 9, DIGIT_STEP = 5, FIRST_DIGIT = 8, DIGIT_MAX = 8 };

    for (int type = CHESS_QUEEN; type >= CHESS_PAWN; type--) {
        for (int i = 0; i < (is_crowd ? captured[type] > 0 : captured[type]); i++) {
            gfx_stencil(gfx, &chess_captives[type - CHESS_PAWN], x - SPRITE_MARGIN, y, color);
            x += is_crowd ? CROWD_STEP : CAPTIVE_STEP;
        }
        if (is_crowd && captured[type] > 1) {
            const int digit = FIRST_DIGIT + int_min(captured[type], DIGIT_MAX) - 1;
            gfx_stencil(gfx, &chess_coordinates[digit], x + 1, y + 6, UI_ACCENT);
            x += DIGIT_STEP;
        }
    }
    return x;
}

/* What `side` has taken, and its lead in pawns if there is room. False if there is neither. */
static bool draw_captures(gfx_t *gfx, rect_t row, const chess_moment_t *shown, chess_colour_t side)
{
    const uint8_t *captured = shown->captured[chess_opponent(side)];
    const int lead = material_lead(&shown->position, side);
    char text[8] = "";
    int count = 0;

    for (int type = CHESS_PAWN; type < CHESS_KING; type++) {
        count += captured[type];
    }
    if (lead > 0) {
        text_format(text, sizeof text, "+%d", lead);
    }
    const int lead_x = rect_right(row) - font_text_width(&font_small, text);
    const int end_x =
        draw_captives(gfx, row.x, row.y, captured, row.x + count * CAPTIVE_STEP > lead_x,
                      side == CHESS_WHITE ? (color_t)BLACK_CAPTIVE : (color_t)UI_TEXT);
    if (lead > 0 && end_x <= lead_x) {
        gfx_text(gfx, &font_small, lead_x, row.y + 1, ALIGN_LEFT, UI_TEXT_DIM, text);
    }
    return count > 0 || lead > 0;
}

static void draw_clock(gfx_t *gfx, rect_t face, const font_t *font, const chess_match_t *match,
                       chess_colour_t side)
{
    const bool is_low = chess_match_is_timed(match) && match->clock_ticks[side] <= LOW_TIME_TICKS;
    const bool runs = !chess_match_is_over(match) && match->now.position.side == side;
    const color_t lit = is_low ? UI_BAD : UI_ACCENT;
    const color_t dim = is_low ? UI_BAD : UI_TEXT_DIM;
    char text[CHESS_WORDS_BYTES];

    gfx_round_rect(gfx, face, CARD_RADIUS - 1, runs ? lit : UI_NIGHT);
    gfx_text(gfx, font, rect_middle_x(face), face.y + (face.height - font->line_height) / 2,
             ALIGN_CENTRE, runs ? UI_NIGHT : dim, chess_words_clock(match, side, text));
}

void chess_chip_draw(gfx_t *gfx, int x, int y, chess_colour_t side)
{
    gfx_circle(gfx, x, y, CHIP_RADIUS, UI_TEXT);
    if (side == CHESS_BLACK) {
        gfx_circle(gfx, x, y, CHIP_RADIUS - 1, COLOR(0x000000));
    }
}

static void draw_player(gfx_t *gfx, rect_t card, bool is_wide, const chess_match_t *match,
                        const chess_moment_t *shown, chess_colour_t side, bool has_clock)
{
    const int captures_y = rect_bottom(card) - 17;
    char name[CHESS_WORDS_BYTES];

    gfx_round_rect(gfx, card, CARD_RADIUS, UI_PANEL);
    if (chess_screen_is_wide(is_wide)) {
        const rect_t face = rect_at(rect_right(card) - 76, card.y + 4, 72, card.height - 8);

        chess_chip_draw(gfx, card.x + 12, card.y + 12, side);
        gfx_label(gfx, &font_body, rect_at(card.x + 22, card.y + 3, face.x - card.x - 24, 18),
                  ALIGN_LEFT, UI_TEXT, chess_words_player(match, side, name));
        if (has_clock) {
            draw_clock(gfx, face, &font_heading, match, side);
        }
        draw_captures(gfx, rect_at(card.x + 7, captures_y, face.x - card.x - 11, 0), shown, side);
    } else {
        chess_chip_draw(gfx, card.x + 9, card.y + 11, side);
        draw_clock(gfx, rect_at(card.x + 18, card.y + 2, card.width - 20, 18), &font_bold, match,
                   side);
        const rect_t row =
            rect_at(card.x + 3, captures_y, card.width - 6, font_small.line_height + 2);
        if (!draw_captures(gfx, row, shown, side)) {
            gfx_label(gfx, &font_small, row, ALIGN_CENTRE, UI_TEXT_DIM,
                      chess_words_player(match, side, name));
        }
    }
}

void chess_players_draw(gfx_t *gfx, const chess_layout_t *layout, const chess_match_t *match,
                        const chess_moment_t *shown, bool turned, bool has_clocks)
{
    const chess_colour_t near = turned ? CHESS_BLACK : CHESS_WHITE;

    draw_player(gfx, layout->far_player, chess_is_wide(layout), match, shown, chess_opponent(near),
                has_clocks);
    draw_player(gfx, layout->near_player, chess_is_wide(layout), match, shown, near, has_clocks);
}

void chess_pair_draw(gfx_t *gfx, rect_t card, const chess_match_t *match, bool turned,
                     bool has_clocks)
{
    char name[CHESS_WORDS_BYTES];

    gfx_round_rect(gfx, card, CARD_RADIUS, UI_PANEL);
    for (int row = 0; row < 2; row++) {
        const chess_colour_t side = row == turned ? CHESS_BLACK : CHESS_WHITE;
        const rect_t face = rect_at(card.x + 18, card.y + 1 + 18 * row, card.width - 20, 18);

        chess_chip_draw(gfx, card.x + 9, rect_middle_y(face), side);
        if (has_clocks) {
            draw_clock(gfx, face, &font_bold, match, side);
        } else {
            gfx_label(gfx, &font_small, face, ALIGN_LEFT, UI_TEXT,
                      chess_words_player(match, side, name));
        }
    }
}

int chess_gauge_px(const chess_layout_t *layout, int score)
{
    enum { HALF_WAY_CP = 350 }; /* the lead that takes it half way from the middle to an end */
    const int half = layout->gauge.height / 2;

    if (int_abs(score) > CHESS_MATE_BOUND) {
        return score > 0 ? 2 * half : 0;
    }
    return half + half * score / (int_abs(score) + HALF_WAY_CP);
}

void chess_gauge_draw(gfx_t *gfx, const chess_layout_t *layout, int white_px, bool turned)
{
    const rect_t gauge = layout->gauge;

    gfx_rect(gfx, gauge, COLOR(0x454B5C));
    gfx_rect(gfx, rect_at(gauge.x, turned ? 0 : gauge.height - white_px, gauge.width, white_px),
             UI_TEXT);
    gfx_rect(gfx, rect_at(gauge.x, gauge.height / 2 - 1, gauge.width, 2), UI_BAD);
}
