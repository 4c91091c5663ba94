#include "games/battleship/view/blast.h"

#include "games/battleship/view/sea.h"
#include "kit/base/maths.h"
#include "kit/ui/theme.h"

enum {
    BURST_TICKS = 28,
    CHAIN_TICKS = 9, /* between the explosions along a sinking ship */
    WRECK_ALPHA = 110,
    SPARKS = 5,
    SHELL_TRAIL = 3,
    SHELL_ARC_PX = 26,
    FOAM = COLOR(0xE4F6FF),
    FLASH = COLOR(0xFFF4C2),
    FLAME = COLOR(0xFF7A1F),
    SMOKE = COLOR(0x38232B),
};

_Static_assert((SHIP_LENGTH_MAX - 1) * CHAIN_TICKS + BURST_TICKS <= SINKING_TICKS,
               "the last explosion ends in time");

typedef struct {
    int x, y, radius;
    int age; /* 0 to BURST_TICKS */
} burst_t;

void battleship_blast_start(blast_t *blast)
{
    blast->ticks_left = SINKING_TICKS;
}

void battleship_blast_update(blast_t *blast)
{
    blast->ticks_left -= blast->ticks_left > 0;
}

int battleship_blast_wreck_alpha(const blast_t *blast, const sighting_t *sighting, int ship)
{
    if (sighting->last_answer.sunk_ship != ship) {
        return WRECK_ALPHA;
    }
    return ease(EASE_OUT, WRECK_ALPHA, ALPHA_OPAQUE, blast->ticks_left, SINKING_TICKS);
}

static burst_t burst_at(rect_t sea, int cell, int age)
{
    const rect_t rect = battleship_sea_cell_rect(sea, cell);

    return (burst_t){rect_middle_x(rect), rect_middle_y(rect), rect.width / 2 + 8, age};
}

static int grown(burst_t burst, int from, int to)
{
    return ease(EASE_OUT, from, to, burst.age, BURST_TICKS);
}

static color_t fading(burst_t burst, color_t color)
{
    return color_alpha(color, ease(EASE_IN, ALPHA_OPAQUE, 0, burst.age, BURST_TICKS));
}

static void draw_sparks(gfx_t *gfx, burst_t burst, color_t color)
{
    const int reach = grown(burst, 2, burst.radius + 3);
    const int fall = ease(EASE_IN, 0, burst.radius / 3, burst.age, BURST_TICKS);

    for (int spark = 0; spark < SPARKS; spark++) {
        const int angle = spark * ANGLE_TURN / SPARKS + burst.x * burst.y;

        gfx_circle(gfx, burst.x + angle_cos(angle) * reach / SINE_ONE,
                   burst.y + angle_sin(angle) * reach / SINE_ONE + fall, 2, fading(burst, color));
    }
}

static void draw_splash(gfx_t *gfx, burst_t burst)
{
    gfx_ring(gfx, burst.x, burst.y, grown(burst, 3, burst.radius), 2, fading(burst, FOAM));
    gfx_circle(gfx, burst.x, burst.y, grown(burst, burst.radius / 2, 1), fading(burst, FOAM));
    draw_sparks(gfx, burst, FOAM);
}

static void draw_fireball(gfx_t *gfx, burst_t burst)
{
    const color_t outer =
        color_mix(FLAME, SMOKE, ease(EASE_IN, 0, UINT8_MAX, burst.age, BURST_TICKS));

    gfx_circle(gfx, burst.x, burst.y, grown(burst, burst.radius / 2, burst.radius - 2),
               fading(burst, outer));
    gfx_circle(gfx, burst.x, burst.y, grown(burst, burst.radius * 2 / 3, 1), fading(burst, FLASH));
}

/* Explosions run both ways along the ship from the shot that sank it. */
static void draw_sinking(gfx_t *gfx, rect_t sea, const wreck_t *wreck, int ship, int age)
{
    for (int step = 0; step < battleship_ship_length(ship); step++) {
        const int cell = berth_cell(wreck->berth, step);
        const int distance = int_abs(cell_column(cell) - cell_column(wreck->last_cell)) +
                             int_abs(cell_row(cell) - cell_row(wreck->last_cell));
        const int delayed = age - distance * CHAIN_TICKS;

        if (distance > 0 && delayed >= 0 && delayed < BURST_TICKS) {
            draw_fireball(gfx, burst_at(sea, cell, delayed));
        }
    }
}

void battleship_blast_draw(const blast_t *blast, const sighting_t *sighting, gfx_t *gfx, rect_t sea)
{
    const answer_t answer = sighting->last_answer;
    const burst_t burst = burst_at(sea, sighting->last_cell, SINKING_TICKS - blast->ticks_left);

    if (answer.outcome == SHOT_SUNK && sighting->wrecks[answer.sunk_ship].located) {
        draw_sinking(gfx, sea, &sighting->wrecks[answer.sunk_ship], answer.sunk_ship, burst.age);
    }
    if (burst.age >= BURST_TICKS) {
        return;
    }
    if (answer.outcome == SHOT_MISS) {
        draw_splash(gfx, burst);
    } else {
        draw_fireball(gfx, burst);
        draw_sparks(gfx, burst, UI_ACCENT);
    }
}

void battleship_shell_draw(gfx_t *gfx, rect_t from, rect_t to, int ticks)
{
    enum { STEPS_PER_TICK = 2, STEPS = SHELL_TICKS * STEPS_PER_TICK };

    gfx_ring(gfx, rect_middle_x(to), rect_middle_y(to),
             ease(EASE_LINEAR, to.width / 2 + 12, to.width / 3, ticks, SHELL_TICKS), 2, UI_BAD);
    for (int behind = SHELL_TRAIL - 1; behind >= 0; behind--) {
        const int step = int_max(ticks * STEPS_PER_TICK - behind, 0);
        const int height = angle_sin(step * ANGLE_TURN / 2 / STEPS) * SHELL_ARC_PX / SINE_ONE;

        gfx_circle(gfx, ease(EASE_LINEAR, rect_middle_x(from), rect_middle_x(to), step, STEPS),
                   ease(EASE_LINEAR, rect_middle_y(from), rect_middle_y(to), step, STEPS) - height,
                   SHELL_TRAIL + 1 - behind,
                   color_alpha(behind ? FLAME : FLASH, ALPHA_OPAQUE >> behind));
    }
}
