#include "games/wick/hands.h"

enum { PAD_WIDTH = 52, PAD_HEIGHT = 40, SLACK_PX = 16 /* around them, for a thumb that misses */ };

static rect_t pad(rect_t screen, int index)
{
    return rect_at(index * PAD_WIDTH, screen.height - PAD_HEIGHT, PAD_WIDTH, PAD_HEIGHT);
}

static void read_finger(hands_t *hands, const touch_t *finger, rect_t screen, bool auto_run)
{
    const rect_t right = pad(screen, 1);

    if (!finger->down) {
        return;
    }
    if (finger->start_x < rect_right(right) + SLACK_PX && finger->start_y >= right.y - SLACK_PX) {
        hands->steer = finger->x < right.x ? -1 : auto_run ? 0 : 1;
    } else {
        hands->jump_held = true;
        hands->jump_pressed |= finger->began;
    }
}

hands_t wick_hands_read(const game_io_t *io, bool auto_run)
{
    const input_t *input = &io->input;
    hands_t hands = {.steer = !!(input->held & BUTTON_RIGHT) - !!(input->held & BUTTON_LEFT),
                     .jump_pressed = input->pressed & (BUTTON_A | BUTTON_B),
                     .jump_held = input->held & (BUTTON_A | BUTTON_B)};

    if (auto_run && input->by_touch) {
        hands.steer = 1;
    }
    read_finger(&hands, &input->touch, io->board->screen, auto_run);
    read_finger(&hands, &input->second_touch, io->board->screen, auto_run);
    return hands;
}

void wick_hands_draw_pads(gfx_t *gfx, bool auto_run)
{
    const char *const labels[] = {"<", auto_run ? "Wait" : ">"};

    for (int i = 0; i < COUNT_OF(labels); i++) {
        const rect_t face = rect_inset(pad(gfx_screen(gfx), i), 3);

        gfx_round_rect(gfx, face, UI_RADIUS, UI_PANEL);
        gfx_label(gfx, labels[i][1] ? &font_bold : &font_title, face, ALIGN_CENTRE, UI_TEXT,
                  labels[i]);
    }
}
