/* play.c - the game itself, under its score, its lives and a guide to the controls. */
#include "asteroids_assets.h"
#include "games/asteroids/scene.h"
#include "games/asteroids/sounds.h"
#include "games/asteroids/state.h"

enum {
    HUD_MARGIN = 6,
    LINE_BYTES = 24,
    GUIDE_WIDTH = 312,
    NEAR_DOTS = 12,
    FINGER_PX = 18,
};

static void enter(void *state, game_io_t *io)
{
    asteroids_t *game = state;

    asteroids_world_start(&game->world, game->mode, io->board->screen, random_next(&io->random));
    game->pilot = (pilot_t){0};
}

static const ui_screen_t *update(void *state, game_io_t *io, int chosen)
{
    asteroids_t *game = state;
    const helm_t helm = asteroids_pilot_read(&game->pilot, &io->input, &game->world.ship);

    (void)chosen;
    asteroids_world_tick(&game->world, &helm);
    asteroids_sounds_play_events(io->audio, &game->world);
    return game->world.outcome == WORLD_PLAYING ? NULL : &asteroids_result_screen;
}

static void draw_status(const world_t *world, gfx_t *gfx)
{
    const rect_t screen = gfx_screen(gfx);
    const int lives_x = screen.width - HUD_MARGIN - world->lives * asteroids_life.width;
    char line[LINE_BYTES];

    gfx_text(gfx, &font_bold, HUD_MARGIN, HUD_MARGIN / 2, ALIGN_LEFT, UI_TEXT,
             text_format(line, sizeof line, "Score %d", world->score));
    if (world->mode == MODE_CLASSIC) {
        text_format(line, sizeof line, "Wave %d of %d", world->wave, CLASSIC_WAVES);
    } else {
        text_format(line, sizeof line, "Wave %d", world->wave);
    }
    gfx_text(gfx, &font_small, rect_middle_x(screen), HUD_MARGIN, ALIGN_CENTRE, UI_TEXT_DIM, line);
    for (int i = 0; i < world->lives; i++) {
        gfx_sprite(gfx, &asteroids_life, lives_x + i * asteroids_life.width, HUD_MARGIN);
    }
}

/* It shows only while the field is empty, so it never shares a frame with a full load of rocks. */
static void draw_banner(const world_t *world, gfx_t *gfx)
{
    const rect_t screen = gfx_screen(gfx);
    char line[LINE_BYTES];

    text_format(line, sizeof line, "Wave %d", world->wave);
    gfx_text(gfx, &font_heading, rect_middle_x(screen), screen.height / 4, ALIGN_CENTRE, UI_ACCENT,
             asteroids_world_is_cleared(world) ? "All clear" : line);
}

static void draw_guide(gfx_t *gfx, const char *const phrases[3], int line, int lit)
{
    const rect_t screen = gfx_screen(gfx);
    const int y = screen.height - (line + 1) * font_small.line_height - HUD_MARGIN / 2;
    const int xs[3] = {rect_middle_x(screen) - GUIDE_WIDTH / 2, rect_middle_x(screen),
                       rect_middle_x(screen) + GUIDE_WIDTH / 2};

    for (int i = 0; i < 3; i++) {
        gfx_text(gfx, &font_small, xs[i], y, (align_t)i, i == lit ? UI_ACCENT : UI_TEXT_DIM,
                 phrases[i]);
    }
}

/* A board with only touch keeps its guide, which lights up what the finger is doing. */
static void draw_guides(const asteroids_t *game, gfx_t *gfx)
{
    static const char *const touch[] = {"Hold near: turn", "Tap: fire", "Hold far: thrust"};
    static const char *const stick[] = {"Stick: turn", "A: fire", "B: thrust"};
    static const int lit[] = {
        [GESTURE_NONE] = -1, [GESTURE_TURN] = 0, [GESTURE_AIM] = 1, [GESTURE_THRUST] = 2};
    const bool opening = game->world.wave == 1 && game->world.pause_ticks > 0;
    const board_t *board = game->board;

    if (board->has_touch && (opening || !board->has_stick)) {
        draw_guide(gfx, touch, 0, lit[game->pilot.gesture]);
    }
    if (board->has_stick && opening) {
        draw_guide(gfx, stick, board->has_touch ? 1 : 0, -1);
    }
}

/* Dots mark where turning ends and thrust begins. A whole ring would repaint all inside it. */
static void draw_finger(const pilot_t *pilot, const ship_t *ship, gfx_t *gfx)
{
    const color_t color = pilot->gesture == GESTURE_THRUST ? UI_ACCENT : UI_FOCUS;
    const vector_t centre = asteroids_body_pixel(&ship->body);

    gfx_ring(gfx, pilot->finger.x, pilot->finger.y, FINGER_PX, 2, color);
    for (int i = 0; i < NEAR_DOTS && pilot->gesture != GESTURE_AIM; i++) {
        const vector_t dot = asteroids_vector_towards(i * ANGLE_TURN / NEAR_DOTS, PILOT_NEAR_PX);

        gfx_rect(gfx, rect_at(centre.x + dot.x - 1, centre.y + dot.y - 1, 2, 2), color);
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const asteroids_t *game = state;
    const world_t *world = &game->world;

    asteroids_scene_draw_world(gfx, world);
    draw_status(world, gfx);
    draw_guides(game, gfx);
    if (world->pause_ticks > 0 && world->lives > 0) {
        draw_banner(world, gfx);
    }
    if (game->pilot.gesture != GESTURE_NONE && world->ship.alive) {
        draw_finger(&game->pilot, &world->ship, gfx);
    }
}

const ui_screen_t asteroids_play_screen = {.enter = enter, .update = update, .draw = draw};
