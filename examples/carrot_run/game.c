#include "kit/game.h"

#include "carrot_run_assets.h" /* made from the ASSETS in CMakeLists.txt */

typedef struct {
    ui_screens_t screens;
    map_t map;
    rect_t hare; /* its place on the map */
    int fall;    /* its speed downwards, in quarters of a pixel a tick */
    int carrots, best;
} state_t;

enum { KEY_BEST = 1, SAVE_VERSION = 1, SAVE_BYTES = 6 };

static const ui_screen_t menu_screen, run_screen;

static void set_out(state_t *game)
{
    map_start(&game->map, &carrot_run_field);
    game->hare = map_object(&game->map, "start")->rect;
    game->fall = game->carrots = 0;
}

enum { RUN_PX = 2, LEAP = 19, FINISH_PX = 48 };

static const tone_t crunch_tones[] = {{WAVE_SQUARE, 500, 900, 90, 90, 0}};
static const tone_t patter_tones[] = {{WAVE_NOISE, 900, 400, 120, 25, 0}};
static const sound_t crunch = SOUND_OF_TONES(crunch_tones), patter = SOUND_OF_TONES(patter_tones);

/* Moves the hare by (x, y), unless something solid is there. */
static bool move(state_t *game, int x, int y)
{
    const rect_t next =
        rect_at(game->hare.x + x, game->hare.y + y, game->hare.width, game->hare.height);
    const bool is_free = !map_is_solid(&game->map, next);

    game->hare = is_free ? next : game->hare;
    return is_free;
}

static const ui_screen_t *run(void *state, game_io_t *io, int chosen)
{
    state_t *game = state;
    const bool leaps = (io->input.held & BUTTON_A) || io->input.touch.down;
    bool stands = false;

    (void)chosen;
    for (int step = 0; step <= int_abs(game->fall) / 4; step++) {
        stands = !move(game, 0, game->fall < 0 ? -1 : 1) && game->fall >= 0;
    }
    game->fall = !stands ? game->fall + 1 : leaps ? -LEAP : 0;
    if (move(game, RUN_PX, 0) && stands) {
        audio_loop(io->audio, &patter, 100, 100);
    } else {
        audio_stop(io->audio, &patter);
    }

    const int x = rect_middle_x(game->hare), y = rect_middle_y(game->hare);
    if (map_is_type(map_tile_tags(&game->map, 0, x, y), "carrot")) {
        map_set_tile(&game->map, 0, x, y, 0);
        audio_play_at(io->audio, &crunch, 100, 100 + 5 * game->carrots++);
    }
    if (x < carrot_run_field.width - FINISH_PX) {
        return NULL; /* stay on this screen */
    }
    game->best = int_max(game->best, game->carrots);
    saves_write_number(&io->saves, KEY_BEST, game->best);
    saves_remove(&io->saves, GAME_KEY_PROGRESS, SAVE_VERSION);
    return &menu_screen;
}

static void draw_run(const void *state, gfx_t *gfx)
{
    const state_t *game = state;
    const rect_t screen = gfx_screen(gfx);
    const int camera_x = int_clamp(game->hare.x - 80, 0, carrot_run_field.width - screen.width);
    const int camera_y = carrot_run_field.height - screen.height;
    char words[32];

    gfx_map(gfx, &game->map, camera_x, camera_y, game->screens.ticks);
    gfx_sprite(gfx, &carrot_run_hare[game->hare.x / 16 % 2], game->hare.x - camera_x,
               game->hare.y - camera_y);
    gfx_text(gfx, &font_heading, UI_MARGIN, UI_MARGIN, ALIGN_LEFT, UI_NIGHT,
             text_format(words, sizeof words, "Carrots %d", game->carrots));
}

static const ui_screen_t run_screen = {.update = run, .draw = draw_run};

enum { PLAY, MUSIC };

static rect_t row(rect_t screen, int number)
{
    return rect_cell(rect_centred(screen, 200, 120), 1, 3, UI_GAP, number);
}

static void enter_menu(void *state, game_io_t *io)
{
    ui_menu_t *menu = &((state_t *)state)->screens.menu;

    audio_stop(io->audio, &patter);
    ui_add_button(menu, PLAY, "Play", row(io->board->screen, 1))->primary = true;
    ui_add_toggle(menu, MUSIC, "Music", row(io->board->screen, 2), music_is_playing(io->audio));
}

static const ui_screen_t *update_menu(void *state, game_io_t *io, int chosen)
{
    if (chosen == PLAY) {
        set_out(state);
        return &run_screen;
    }
    if (chosen == MUSIC && music_is_playing(io->audio)) {
        music_pause(io->audio);
    } else if (chosen == MUSIC) {
        music_resume(io->audio);
    }
    return NULL;
}

static void draw_menu(const void *state, gfx_t *gfx)
{
    const state_t *game = state;
    char words[32];

    gfx_label(gfx, &font_heading, row(gfx_screen(gfx), 0), ALIGN_CENTRE, UI_ACCENT,
              text_format(words, sizeof words, "Last %d, best %d", game->carrots, game->best));
}

static const ui_screen_t menu_screen = {
    .heading = "Carrot Run", .enter = enter_menu, .update = update_menu, .draw = draw_menu};

static void suspend(void *state, game_io_t *io)
{
    const state_t *game = state;
    uint8_t bytes[SAVE_BYTES];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    if (game->screens.current == &run_screen) {
        pack_number(&pack, game->hare.x, 2);
        pack_number(&pack, int_max(game->hare.y, 0), 2);
        pack_number(&pack, game->carrots, 2);
        saves_write(&io->saves, GAME_KEY_PROGRESS, SAVE_VERSION, bytes, pack.size);
    }
}

static bool restore(state_t *game, game_io_t *io)
{
    uint8_t bytes[SAVE_BYTES];
    saves_record_t record;

    if (!saves_read(&io->saves, GAME_KEY_PROGRESS, bytes, sizeof bytes, &record)) {
        return false;
    }
    unpack_t unpack = {.bytes = bytes, .size = record.size};
    game->hare.x = unpack_number(&unpack, 2, carrot_run_field.width);
    game->hare.y = unpack_number(&unpack, 2, carrot_run_field.height);
    game->carrots = unpack_number(&unpack, 2, MAP_CHANGES_MAX);
    /* The map is as new, so a carrot that was being eaten would count twice. */
    map_set_tile(&game->map, 0, rect_middle_x(game->hare), rect_middle_y(game->hare), 0);
    return record.version == SAVE_VERSION && unpack_finished(&unpack);
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    state_t *game = state;

    game->best = saves_read_number(&io->saves, KEY_BEST, 0);
    music_set_volume(io->audio, 70);
    music_loop(io->audio, &carrot_run_trot);
    set_out(game);

    const bool continues = how == GAME_START_CONTINUE && restore(game, io);
    ui_screens_show(&game->screens, game, io, continues ? &run_screen : &menu_screen);
}

static void update(void *state, game_io_t *io)
{
    ui_screens_update(&((state_t *)state)->screens, state, io);
}

static void draw(const void *state, gfx_t *gfx)
{
    ui_screens_draw(&((const state_t *)state)->screens, state, gfx);
}

const game_t carrot_run_game = {
    .id = "carrot_run",
    .title = "Carrot Run",
    .stick_help = "Press A to leap.",
    .touch_help = "Touch the screen to leap.",
    .state_bytes = sizeof(state_t),
    .start = start,
    .update = update,
    .draw = draw,
    .suspend = suspend,
};
