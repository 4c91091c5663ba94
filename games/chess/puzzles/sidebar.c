#include "games/chess/puzzles/sidebar.h"

#include "games/chess/match/words.h"
#include "kit/ui/theme.h"

enum { BUTTONS = 3, BUTTON_GAP = 3, TEXT_BYTES = 32, THEMES_SHOWN = 3 };

rect_t chess_puzzle_button(const chess_layout_t *layout, int index)
{
    const int height = BUTTONS * (layout->board.height / 8 + BUTTON_GAP) - BUTTON_GAP;
    const rect_t card = layout->far_player;

    return rect_cell(rect_at(card.x, layout->board.height - card.y - height, card.width, height), 1,
                     BUTTONS, BUTTON_GAP, index);
}

static void draw_line(gfx_t *gfx, rect_t *rest, const font_t *font, color_t color, const char *text)
{
    rest->height = font->line_height;
    gfx_label(gfx, font, *rest, ALIGN_CENTRE, color, text);
    rest->y = (int16_t)rect_bottom(*rest);
}

static void draw_card(const chess_trainer_t *trainer, gfx_t *gfx, rect_t card)
{
    const int change = trainer->attempt.change;
    const char *heading = "Practice", *figure = chess_topic_names[trainer->topic];
    const font_t *font = &font_small;
    char note[TEXT_BYTES], text[TEXT_BYTES];

    if (trainer->file.files != NULL) {
        heading = trainer->file.name[0] != '\0' ? trainer->file.name : "Puzzle";
        figure = text_format(text, sizeof text, "%d of %d", trainer->number, trainer->file.count);
    } else if (trainer->attempt.is_rated) {
        heading =
            text_format(note, sizeof note, change != 0 ? "Rating %+d" : "Your rating", change);
        figure = text_format(text, sizeof text, "%d", trainer->standing.rating);
    }
    if (font_text_width(&font_bold, figure) <= card.width - UI_GAP) {
        font = &font_bold;
    }
    gfx_round_rect(gfx, card, UI_RADIUS, UI_PANEL);
    card.y += 3;
    draw_line(gfx, &card, &font_small,
              change == 0  ? UI_TEXT_DIM
              : change > 0 ? UI_GOOD
                           : UI_BAD,
              heading);
    draw_line(gfx, &card, font, UI_TEXT, figure);
}

void chess_puzzle_sidebar_draw(const chess_trainer_t *trainer, gfx_t *gfx,
                               const chess_layout_t *layout)
{
    const chess_puzzle_t *puzzle = &trainer->puzzle;
    const chess_attempt_t *attempt = &trainer->attempt;
    const font_t *plain = layout->is_wide ? &font_body : &font_small;
    const font_t *strong = layout->is_wide ? &font_heading : &font_bold;
    rect_t rest = layout->sidebar;
    char text[TEXT_BYTES];

    gfx_rect(gfx, rest, UI_NIGHT);
    draw_card(trainer, gfx, layout->far_player);
    rest.y = (int16_t)(rect_bottom(layout->far_player) + UI_GAP);
    if (attempt->step != TRAINER_DONE) {
        rest.y += UI_GAP;
        draw_line(gfx, &rest, plain, UI_TEXT, chess_words_turn(chess_puzzle_player(puzzle)));
        draw_line(gfx, &rest, layout->is_wide ? strong : plain, UI_ACCENT,
                  chess_puzzle_goal(puzzle, text));
        rest.y += 2 * UI_GAP;
        strong = font_text_width(&font_bold, attempt->remark) < rest.width ? &font_bold : plain;
    }
    draw_line(gfx, &rest, strong, attempt->remark_color, attempt->remark);
    if (attempt->step == TRAINER_DONE && puzzle->rating > 0) {
        for (int theme = 0, shown = 0; theme < THEMES && shown < THEMES_SHOWN; theme++) {
            if (puzzle->themes >> theme & 1) {
                draw_line(gfx, &rest, plain, UI_TEXT, chess_topic_names[1 + theme]);
                shown++;
            }
        }
        draw_line(gfx, &rest, plain, UI_TEXT_DIM,
                  text_format(text, sizeof text, "Rated %d", puzzle->rating));
    }
}
