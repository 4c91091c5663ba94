#include "tests/soak/monkey.h"

#include "console/play.h"

/* Odds are one in so many gestures. */
enum {
    POWER_CUT_ODDS = 4000,
    MENU_ODDS = 400,
    CARD_PULL_ODDS = 300,
    CARD_RETURN_ODDS = 10,
    LONG_ODDS = 12,
    STRAY_ODDS = 6,
    LONG_TICKS = 90,
    SHORT_TICKS = 6,
    TICKS_AWAY_MAX = 20 * TICKS_PER_SECOND,
    SLICES_MAX = 2,
};

typedef struct {
    random_t *random;
    uint32_t count;
    rect_t rect;
} target_t;

static bool by_chance(monkey_t *monkey, uint32_t odds)
{
    return random_below(&monkey->random, odds) == 0;
}

static int between(monkey_t *monkey, int least, int most)
{
    return least + (int)random_below(&monkey->random, (uint32_t)(most - least + 1));
}

static void consider_control(void *context, const char *label, rect_t rect, bool focused)
{
    target_t *target = context;

    (void)label, (void)focused;
    if (random_below(target->random, ++target->count) == 0) {
        target->rect = rect;
    }
}

static void forget_controls(void *context)
{
    ((target_t *)context)->count = 0;
}

static rect_t any_control(monkey_t *monkey)
{
    console_t *console = &monkey->machine->console;
    target_t target = {.random = &monkey->random, .rect = monkey->setup.board->screen};

    gfx_listen(&console->gfx, &(gfx_listener_t){.context = &target,
                                                .control = consider_control,
                                                .cover_controls = forget_controls});
    screen_draw_all(console, &console->gfx);
    gfx_listen(&console->gfx, NULL);
    return target.rect;
}

static void begin_touch(monkey_t *monkey)
{
    const rect_t rect =
        by_chance(monkey, STRAY_ODDS) ? monkey->setup.board->screen : any_control(monkey);

    monkey->input.touch = RECORD_TOUCH_PIXELS;
    monkey->input.touch_x = (int16_t)between(monkey, rect.x, rect_right(rect));
    monkey->input.touch_y = (int16_t)between(monkey, rect.y, rect_bottom(rect));
    monkey->drag = (point_t){0, 0};
    monkey->input.second_touch = by_chance(monkey, STRAY_ODDS);
    monkey->input.second_x = (int16_t)between(monkey, 0, monkey->setup.board->screen.width);
    monkey->input.second_y = (int16_t)between(monkey, 0, monkey->setup.board->screen.height);
    if (by_chance(monkey, STRAY_ODDS)) {
        monkey->drag.x = between(monkey, -8, 8);
        monkey->drag.y = between(monkey, -8, 8);
    }
}

static void begin_push(monkey_t *monkey)
{
    monkey->input.a = by_chance(monkey, 3);
    monkey->input.b = by_chance(monkey, 16);
    if (!monkey->input.a || by_chance(monkey, STRAY_ODDS)) {
        monkey->input.stick_x = (int8_t)between(monkey, -STICK_MAX, STICK_MAX);
        monkey->input.stick_y = (int8_t)between(monkey, -STICK_MAX, STICK_MAX);
    }
}

static void begin_gesture(monkey_t *monkey)
{
    const board_t *board = monkey->setup.board;
    const bool card = monkey->input.card_present;

    monkey->is_resting = !monkey->is_resting;
    monkey->ticks_left =
        between(monkey, 1, by_chance(monkey, LONG_ODDS) ? LONG_TICKS : SHORT_TICKS);
    monkey->input = (input_record_t){
        .card_present = card != by_chance(monkey, card ? CARD_PULL_ODDS : CARD_RETURN_ODDS)};
    if (monkey->is_resting) {
        /* A new screen takes no answer until the tapping stops. */
        monkey->ticks_left +=
            by_chance(monkey, 2) ? monkey->machine->console.io.input.guard.ticks : 0;
        return;
    }
    monkey->input.typed = by_chance(monkey, STRAY_ODDS) ? (char)between(monkey, '!', '~') : '\0';
    monkey->input.menu = by_chance(monkey, MENU_ODDS);
    if (board->has_touch && (!board->has_stick || by_chance(monkey, 2))) {
        begin_touch(monkey);
    } else {
        begin_push(monkey);
    }
}

/* Time in the launcher and the settings is welcome, but the game is the point. */
static void return_to_game(monkey_t *monkey)
{
    console_t *console = &monkey->machine->console;
    const game_t *game = play_find(console->config.games, monkey->setup.game_id);

    monkey->ticks_away = console->game == game ? 0 : monkey->ticks_away + 1;
    if (monkey->ticks_away > TICKS_AWAY_MAX) {
        play_start(console, game,
                   play_can_continue(console, game) ? GAME_START_CONTINUE : GAME_START_FRESH);
    }
}

const char *monkey_start(monkey_t *monkey, machine_t *machine, script_setup_t setup)
{
    *monkey = (monkey_t){.machine = machine, .setup = setup, .random = random_seeded(setup.seed)};
    machine->verifying = true;
    return machine_start(machine, &setup);
}

const char *monkey_tick(monkey_t *monkey)
{
    if (monkey->ticks_left == 0 && by_chance(monkey, POWER_CUT_ODDS)) {
        script_setup_t setup = {.board = monkey->setup.board, .seed = random_next(&monkey->random)};
        return machine_start(monkey->machine, &setup);
    }
    if (monkey->ticks_left == 0) {
        begin_gesture(monkey);
    }
    monkey->ticks_left--;
    monkey->input.touch_x = (int16_t)(monkey->input.touch_x + monkey->drag.x);
    monkey->input.touch_y = (int16_t)(monkey->input.touch_y + monkey->drag.y);
    return_to_game(monkey);
    return machine_tick(monkey->machine, &monkey->input, (uint32_t)between(monkey, 0, SLICES_MAX));
}
