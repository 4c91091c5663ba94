#include "tools/bench/render/scenes.h"

#include "bench_assets.h"
#include "kit/base/maths.h"
#include "kit/base/text.h"

enum { WHITE = 0xFFFF, BLACK = 0, BACKDROP = 0x2104, LIGHT = 0xEF3A, DARK = 0x7CAB };
enum { FILES = 8, SQUARE_PX = 30, SLIDE_PX = 5, SLIDING_FILE = 4, SLIDING_RANK = 6 };
enum { CLOCKS = 6, DRIFTERS = 9, STARS = 60, BURSTS = 5, SPARKS_A_BURST = 20 };

static void draw_board(gfx_t *gfx, int frame)
{
    static const uint8_t ranks_with_pieces[] = {0, 1, 6, 7};

    for (int rank = 0; rank < FILES; rank++) {
        for (int file = 0; file < FILES; file++) {
            gfx_rect(gfx, rect_at(file * SQUARE_PX, rank * SQUARE_PX, SQUARE_PX, SQUARE_PX),
                     (rank + file) % 2 == 0 ? LIGHT : DARK);
        }
    }
    for (int i = 0; i < COUNT_OF(ranks_with_pieces); i++) {
        const int rank = ranks_with_pieces[i];

        for (int file = 0; file < FILES; file++) {
            const int lift = rank == SLIDING_RANK && file == SLIDING_FILE ? SLIDE_PX * frame : 0;
            gfx_sprite(gfx, &bench_piece, file * SQUARE_PX, rank * SQUARE_PX - lift);
        }
    }
}

void scene_board(gfx_t *gfx, int frame)
{
    gfx_clear(gfx, BACKDROP);
    draw_board(gfx, frame);
    for (int i = 0; i < CLOCKS; i++) {
        gfx_text(gfx, &bench_type, 244, 10 + 24 * i, ALIGN_LEFT, WHITE, "White 05:00");
    }
}

static void draw_drifters(gfx_t *gfx, int frame)
{
    for (int i = 0; i < DRIFTERS; i++) {
        const sprite_t *sprite = i < 5 ? &bench_rock : i == 5 ? &bench_ship : &bench_rocket;
        gfx_sprite(gfx, sprite, 10 + 30 * i + (i % 2 == 0 ? frame : -frame),
                   10 + 70 * (i % 3) + frame);
    }
}

static void draw_score(gfx_t *gfx, int frame)
{
    char score[sizeof "Score 999"];

    gfx_text(gfx, &bench_type, 4, 4, ALIGN_LEFT, WHITE,
             text_format(score, sizeof score, "Score %d", frame / 10));
}

void scene_drift(gfx_t *gfx, int frame)
{
    gfx_clear(gfx, BLACK);
    draw_drifters(gfx, frame);
    draw_score(gfx, frame);
}

void scene_busy(gfx_t *gfx, int frame)
{
    enum { SIDE = 10, MOVES = 24, BUTTONS = 4, RADIUS = 6 };
    const rect_t screen = gfx_screen(gfx);
    const rect_t dialog = rect_centred(screen, 220, 170);

    gfx_gradient(gfx, screen, BACKDROP, DARK);
    draw_board(gfx, frame);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const rect_t cell = rect_cell(rect_at(250, 4, 140, 140), SIDE, SIDE, 1, i);

        gfx_rect(gfx, cell, color_alpha(LIGHT, 60));
        if (i % 4 != 0) {
            gfx_circle(gfx, rect_middle_x(cell), rect_middle_y(cell), 3, WHITE);
        }
    }
    for (int i = 0; i < MOVES; i++) {
        gfx_label(gfx, &bench_type, rect_cell(rect_at(250, 148, 228, 120), 3, MOVES / 3, 0, i),
                  ALIGN_LEFT, WHITE, "12. Nxf7+");
    }
    gfx_rect(gfx, screen, color_alpha(BLACK, 150));
    gfx_round_rect(gfx, dialog, 2 * RADIUS, BACKDROP);
    for (int i = 0; i < BUTTONS; i++) {
        const rect_t button = rect_cell(rect_inset(dialog, 12), 1, BUTTONS, RADIUS, i);

        gfx_round_rect(gfx, button, RADIUS, DARK);
        gfx_outline(gfx, button, RADIUS, 2, LIGHT);
        gfx_label(gfx, &bench_type, button, ALIGN_CENTRE, WHITE, "Return to the game");
    }
}

void scene_sparks(gfx_t *gfx, int frame)
{
    const rect_t screen = gfx_screen(gfx);

    gfx_clear(gfx, BLACK);
    for (int i = 0; i < STARS; i++) {
        gfx_rect(gfx, rect_at(i * i * 37 % screen.width, i * 101 % screen.height, 1, 1),
                 (i + frame) / 8 % 2 == 0 ? WHITE : DARK);
    }
    draw_drifters(gfx, frame);
    for (int i = 0; i < BURSTS * SPARKS_A_BURST; i++) {
        const int burst = i / SPARKS_A_BURST, angle = i * 397;
        const int reach = frame * (2 + i % 5) / 2;

        gfx_rect(gfx,
                 rect_at(60 + 50 * burst + angle_cos(angle) * reach / SINE_ONE,
                         80 + 80 * (burst % 2) + angle_sin(angle) * reach / SINE_ONE, 2, 2),
                 color_alpha(LIGHT, ALPHA_OPAQUE - 6 * frame));
    }
    draw_score(gfx, frame);
}
