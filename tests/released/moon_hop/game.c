/* Steer a bouncing rabbit up the clouds, each of which bears it once.
 * The whole kit is described in its headers: start at kit/game.h. */
#include "kit/game.h"
#include "moon_hop_assets.h" /* made from the ASSETS in CMakeLists.txt */

#define TITLE "Moon Hop"

enum { KEY_BEST = 1 }; /* of the saved record */
enum { PLAY };         /* the menu's one button */
enum { CLOUDS = 5, CLOUD_GAP_PX = 56, FLOOR_PX = 24, EDGE_PX = 30, FEET_PX = 8, RUN_PX = 4 };
enum { FINE = 16, LEAP = 80, GRAVITY = 2 }; /* heights and speeds are in 16ths of a pixel */

typedef struct {
    bool playing;
    ui_menu_t menu;
    const char *heading;
    int score, best;
    int x, height, speed; /* of the rabbit, above the cloud that it last left */
    int cloud_x[CLOUDS];  /* from the next one upwards */
    int scroll_px;        /* how far the view lags behind */
    int sway;             /* an angle */
} state_t;

static const tone_t fall_tones[] = {{WAVE_TRIANGLE, 700, 90, 600, 220, 0}};
static const sound_t fall = SOUND_OF_TONES(fall_tones);

/* The higher a cloud, the narrower it is and the more it sways. */
static int cloud_width(const state_t *game, int index)
{
    return int_max(56 - (game->score + index), 20);
}

static int cloud_middle(const state_t *game, int index)
{
    const int number = game->score + index;
    const int reach = int_clamp(3 * (number - 5), 0, EDGE_PX);

    return game->cloud_x[index] + reach * angle_sin(game->sway + number * 300) / SINE_ONE;
}

static void add_cloud(state_t *game, game_io_t *io, int index)
{
    const int last = game->cloud_x[index - 1];
    const int step = random_between(&io->random, 50, 120) * (random_below(&io->random, 2) ? 1 : -1);
    const bool fits = rect_contains(rect_inset(io->board->screen, EDGE_PX), last + step, EDGE_PX);

    game->cloud_x[index] = fits ? last + step : last - step;
}

static void show_menu(state_t *game, game_io_t *io, const char *heading)
{
    const rect_t button = rect_at(io->board->screen.width / 2 - 60, 116, 120, 40);

    game->playing = false;
    game->heading = heading;
    ui_menu_open(&game->menu, io);
    ui_add_button(&game->menu, PLAY, "Play", button)->primary = true;
}

static void set_out(state_t *game, game_io_t *io)
{
    *game = (state_t){.best = game->best, .x = io->board->screen.width / 2, .cloud_x = {EDGE_PX}};
    for (int index = 1; index < CLOUDS; index++) {
        add_cloud(game, io, index);
    }
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    state_t *game = state;

    (void)how;
    game->best = saves_read_number(&io->saves, KEY_BEST, 0);
    set_out(game, io);
    show_menu(game, io, TITLE);
}

static void save_best(void *state, game_io_t *io)
{
    const state_t *game = state;
    saves_write_number(&io->saves, KEY_BEST, int_max(game->best, game->score));
}

static void climb(state_t *game, game_io_t *io)
{
    for (int index = 1; index < CLOUDS; index++) {
        game->cloud_x[index - 1] = game->cloud_x[index];
    }
    add_cloud(game, io, CLOUDS - 1);
    game->score++;
    game->scroll_px += CLOUD_GAP_PX;
}

static void play(state_t *game, game_io_t *io)
{
    const input_t *input = &io->input;
    const int run = input->touch.down ? int_clamp(input->touch.x - game->x, -RUN_PX, RUN_PX)
                                      : input->stick_x * RUN_PX / STICK_MAX;
    const bool was_above = game->height > CLOUD_GAP_PX * FINE;

    game->x = int_clamp(game->x + run, 2 * FEET_PX, io->board->screen.width - 2 * FEET_PX);
    game->speed -= GRAVITY;
    game->height += game->speed;
    game->scroll_px = game->scroll_px * 15 / 16;
    game->sway = (game->sway + 6) % ANGLE_TURN;

    const bool on_cloud =
        was_above && game->height <= CLOUD_GAP_PX * FINE &&
        int_abs(game->x - cloud_middle(game, 0)) < cloud_width(game, 0) / 2 + FEET_PX;
    if (on_cloud) {
        climb(game, io);
    }
    if (on_cloud || (game->score == 0 && game->height <= 0)) {
        game->height = 0;
        game->speed = LEAP;
        audio_play(io->audio, &moon_hop_boing);
    } else if (game->height < -3 * FLOOR_PX * FINE) {
        audio_play(io->audio, &fall);
        show_menu(game, io, game->score > game->best ? "New record" : "Game over");
        game->best = int_max(game->best, game->score);
        save_best(game, io);
    }
}

static void update(void *state, game_io_t *io)
{
    state_t *game = state;

    if (game->playing) {
        play(game, io);
    } else if (ui_menu_update(&game->menu, io) == PLAY) {
        set_out(game, io);
        game->playing = true;
    }
}

static void draw(const void *state, gfx_t *gfx)
{
    const state_t *game = state;
    const rect_t screen = gfx_screen(gfx);
    const int floor_y = screen.height - FLOOR_PX - game->scroll_px;
    const sprite_t *rabbit = &moon_hop_rabbit[game->speed > 0];
    char words[32];

    gfx_gradient(gfx, screen, COLOR(0x120C38), COLOR(0x7A4A9E));
    gfx_circle(gfx, screen.width - 44, 44, 26, COLOR(0xFFF0BE));
    gfx_circle(gfx, screen.width - 52, 38, 6, COLOR(0xE8D49A));
    if (game->score <= 1) {
        gfx_rect(gfx, rect_at(0, floor_y + game->score * CLOUD_GAP_PX, screen.width, FLOOR_PX),
                 COLOR(0x2E8B62));
    }
    for (int index = 0; index < CLOUDS; index++) {
        const int width = cloud_width(game, index);
        const rect_t cloud = rect_at(cloud_middle(game, index) - width / 2,
                                     floor_y - (index + 1) * CLOUD_GAP_PX, width, 12);
        gfx_round_rect(gfx, cloud, 6, color_alpha(UI_TEXT, index == 0 ? ALPHA_OPAQUE : 110));
    }
    gfx_sprite(gfx, rabbit, game->x - rabbit->width / 2,
               floor_y - game->height / FINE - rabbit->height);
    gfx_text(gfx, &font_heading, UI_MARGIN, UI_MARGIN, ALIGN_LEFT, UI_TEXT,
             text_format(words, sizeof words, "Clouds %d", game->score));

    if (!game->playing) {
        const rect_t panel = rect_at(screen.width / 2 - 110, 44, 220, 126);
        ui_draw_panel(gfx, panel);
        gfx_label(gfx, &font_heading, rect_at(panel.x, panel.y + 8, panel.width, 32), ALIGN_CENTRE,
                  UI_TEXT, game->heading);
        gfx_text(gfx, &font_bold, rect_middle_x(panel), panel.y + 44, ALIGN_CENTRE, UI_ACCENT,
                 text_format(words, sizeof words, "Best %d", game->best));
        ui_menu_draw(&game->menu, gfx);
    }
}

const game_t moon_hop_game = {
    .id = "moon_hop",
    .title = TITLE,
    .tagline = "Climb the clouds",
    .icon = &moon_hop_icon,
    .color = COLOR(0xB07CFF),
    .stick_help = "Steer with the stick, and land on the bright cloud. It bears you only once.",
    .touch_help = "The rabbit follows your finger. Land on the bright cloud: it bears you once.",
    .state_bytes = sizeof(state_t),
    .start = start,
    .update = update,
    .draw = draw,
    .suspend = save_best,
};
