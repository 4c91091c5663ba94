/* The commands of the script language: what each takes, and what it does. */
#include <string.h>

#include "console/calibration.h"
#include "console/script/player.h"
#include "kit/base/maths.h"
#include "kit/input/input.h"

enum { TICKS_MAX = 100000000, SLICES_MAX = 1000000 };

typedef enum {
    TAKES_NOTHING,
    TAKES_NUMBER,
    TAKES_TWO_NUMBERS,
    TAKES_PIXEL,
    TAKES_BUTTON,
    TAKES_TEXT
} takes_t;

typedef enum {
    OPENING, /* describes the start, so it comes before any ACTION */
    POSTURE, /* changes the input, and takes no time */
    ACTION,  /* needs the console running */
} role_t;

typedef struct {
    int64_t x, y; /* the numbers, or a button's index in x */
    const char *text;
} argument_t;

typedef struct {
    const char *name;
    role_t role;
    takes_t takes;
    int64_t min, max;
    const char *(*run)(player_t *player, argument_t argument);
} command_t;

static const char *const button_names[] = {"a", "b", "menu", "up", "down", "left", "right"};

static void set_push(int8_t *axis, int push, bool down)
{
    if (down || *axis == push) {
        *axis = (int8_t)(down ? push : 0);
    }
}

static void set_button(input_record_t *input, int64_t index, bool down)
{
    bool *const contacts[] = {&input->a, &input->b, &input->menu};
    const int button = 1 << index;

    if (button & BUTTON_DIRECTIONS) {
        set_push(button & (BUTTON_UP | BUTTON_DOWN) ? &input->stick_y : &input->stick_x,
                 button & (BUTTON_UP | BUTTON_LEFT) ? -STICK_MAX : STICK_MAX, down);
    } else {
        *contacts[index] = down;
    }
}

static bool is_down(input_record_t input, int64_t index)
{
    input_record_t pressed = input;

    set_button(&pressed, index, true);
    return pressed.a == input.a && pressed.b == input.b && pressed.menu == input.menu &&
           pressed.stick_x == input.stick_x && pressed.stick_y == input.stick_y;
}

/* Its last change, if no tick has seen that, settles first. */
static const char *change_button(player_t *player, int64_t index, bool down)
{
    const bool hides_a_change =
        is_down(player->input, index) != down && is_down(player->played, index) == down;
    const char *error = hides_a_change ? player_settle(player) : NULL;

    set_button(&player->input, index, down);
    return error;
}

static const char *run_wait(player_t *player, argument_t argument)
{
    return player_wait(player, (uint32_t)argument.x);
}

static const char *run_hold(player_t *player, argument_t argument)
{
    return change_button(player, argument.x, true);
}

static const char *run_release(player_t *player, argument_t argument)
{
    return change_button(player, argument.x, false);
}

static const char *run_press(player_t *player, argument_t argument)
{
    const char *error = run_release(player, argument);
    input_record_t input = player->input;

    if (error == NULL && is_down(player->played, argument.x)) {
        error = player_settle(player);
    }
    set_button(&input, argument.x, true);
    return error != NULL ? error : player_press(player, input);
}

static const char *run_stick(player_t *player, argument_t argument)
{
    player->input.stick_x = (int8_t)argument.x;
    player->input.stick_y = (int8_t)argument.y;
    return NULL;
}

static const char *run_touch(player_t *player, argument_t argument)
{
    return player_touch(player, RECORD_TOUCH_PIXELS, (int)argument.x, (int)argument.y);
}

static const char *run_raw(player_t *player, argument_t argument)
{
    return player_touch(player, RECORD_TOUCH_RAW, (int)argument.x, (int)argument.y);
}

static const char *run_lift(player_t *player, argument_t argument)
{
    return player_touch(player, RECORD_TOUCH_NONE, (int)argument.x, (int)argument.y);
}

static const char *run_tap(player_t *player, argument_t argument)
{
    return player_tap(player, (int)argument.x, (int)argument.y);
}

static const char *run_touch_second(player_t *player, argument_t argument)
{
    return player_touch_second(player, true, (int)argument.x, (int)argument.y);
}

static const char *run_lift_second(player_t *player, argument_t argument)
{
    return player_touch_second(player, false, (int)argument.x, (int)argument.y);
}

static const char *run_type(player_t *player, argument_t argument)
{
    return player_type(player, argument.text);
}

static const char *run_version(player_t *player, argument_t argument)
{
    player->setup.plays_as_1_0 = text_equal(argument.text, "1.0");
    return player->setup.plays_as_1_0 ? NULL : "the only earlier version is 1.0";
}

static const char *run_card(player_t *player, argument_t argument)
{
    player->input.card_present = text_equal(argument.text, "in");
    return player->input.card_present || text_equal(argument.text, "out")
               ? NULL
               : "say card in, or card out";
}

static const char *run_slices(player_t *player, argument_t argument)
{
    player->slices = (uint32_t)argument.x;
    return NULL;
}

static const char *run_choose(player_t *player, argument_t argument)
{
    return player_choose(player, argument.text);
}

static const char *run_expect(player_t *player, argument_t argument)
{
    return player_expect(player, argument.text);
}

static const char *run_text(player_t *player, argument_t argument)
{
    (void)argument;
    return player->target->words(player->target->context, &player->target->out);
}

static const char *run_hash(player_t *player, argument_t argument)
{
    uint32_t crc;
    const char *error = player->target->hash(player->target->context, &crc);

    (void)argument;
    if (error == NULL) {
        text_print(&player->target->out, "frame %08x\n", (unsigned)crc);
    }
    return error;
}

static const char *run_shot(player_t *player, argument_t argument)
{
    return player->target->shot(player->target->context, argument.text);
}

static const char *run_compare(player_t *player, argument_t argument)
{
    return strchr(argument.text, '/') != NULL
               ? "compare takes a picture's name, without a folder"
               : player->target->compare(player->target->context, argument.text);
}

static const char *run_board(player_t *player, argument_t argument)
{
    const board_t *board = board_find(argument.text);

    if (board == NULL) {
        return PLAYER_FAIL(player, "there is no board \"%s\"", argument.text);
    }
    if (player->setup.board_fixed && board != player->setup.board) {
        return PLAYER_FAIL(player, "this was made for board %s, not %s", board->id,
                           player->setup.board->id);
    }
    player->setup.board = board;
    player->setup.board_fixed = true;
    return NULL;
}

static const char *run_seed(player_t *player, argument_t argument)
{
    if (player->setup.seed_fixed && argument.x != player->setup.seed) {
        return PLAYER_FAIL(player, "this was made with seed %u, not %u", (unsigned)argument.x,
                           (unsigned)player->setup.seed);
    }
    player->setup.seed = (uint32_t)argument.x;
    player->setup.seed_fixed = true;
    return NULL;
}

static const char *check_with_target(const player_t *player, const char *name, const char *argument)
{
    const script_target_t *target = player->target;
    return target->check != NULL ? target->check(target->context, name, argument) : NULL;
}

static const char *run_game(player_t *player, argument_t argument)
{
    if (player->setup.game_id[0] != '\0' && !text_equal(player->setup.game_id, argument.text)) {
        return PLAYER_FAIL(player, "this was made for the game %s, not %s", argument.text,
                           player->setup.game_id);
    }
    text_format(player->setup.game_id, sizeof player->setup.game_id, "%s", argument.text);
    return player->checking && player->has_cartridges
               ? NULL
               : check_with_target(player, "game", argument.text);
}

static const char *run_cartridge(player_t *player, argument_t argument)
{
    const script_target_t *target = player->target;

    player->has_cartridges = true;
    if (target->cartridge == NULL) {
        return "use install in place of cartridge here";
    }
    return player->checking ? NULL : target->cartridge(target->context, argument.text);
}

static const char *run_calibrate(player_t *player, argument_t argument)
{
    (void)argument;
    player->setup.calibrate = true;
    return NULL;
}

static const char *run_no_saves(player_t *player, argument_t argument)
{
    const char *error = player_restore(player);

    (void)argument;
    return error != NULL || player->checking
               ? error
               : player->target->forget_saves(player->target->context);
}

static const command_t commands[] = {
    {"wait", ACTION, TAKES_NUMBER, 0, TICKS_MAX, run_wait},
    {"press", ACTION, TAKES_BUTTON, 0, 0, run_press},
    {"hold", POSTURE, TAKES_BUTTON, 0, 0, run_hold},
    {"release", POSTURE, TAKES_BUTTON, 0, 0, run_release},
    {"stick", POSTURE, TAKES_TWO_NUMBERS, -STICK_MAX, STICK_MAX, run_stick},
    {"tap", ACTION, TAKES_PIXEL, 0, 0, run_tap},
    {"touch", POSTURE, TAKES_PIXEL, 0, 0, run_touch},
    {"raw", POSTURE, TAKES_TWO_NUMBERS, 0, CALIBRATION_RAW_MAX, run_raw},
    {"lift", POSTURE, TAKES_NOTHING, 0, 0, run_lift},
    {"touch2", POSTURE, TAKES_PIXEL, 0, 0, run_touch_second},
    {"lift2", POSTURE, TAKES_NOTHING, 0, 0, run_lift_second},
    /* It takes time, but as an ACTION its letters would not be checked before the run. */
    {"type", POSTURE, TAKES_TEXT, 0, 0, run_type},
    {"version", OPENING, TAKES_TEXT, 0, 0, run_version},
    {"card", POSTURE, TAKES_TEXT, 0, 0, run_card},
    {"slices", POSTURE, TAKES_NUMBER, 0, SLICES_MAX, run_slices},
    {"choose", ACTION, TAKES_TEXT, 0, 0, run_choose},
    {"expect", ACTION, TAKES_TEXT, 0, 0, run_expect},
    {"text", ACTION, TAKES_NOTHING, 0, 0, run_text},
    {"hash", ACTION, TAKES_NOTHING, 0, 0, run_hash},
    {"shot", ACTION, TAKES_TEXT, 0, 0, run_shot},
    {"compare", ACTION, TAKES_TEXT, 0, 0, run_compare},
    {"board", OPENING, TAKES_TEXT, 0, 0, run_board},
    {"seed", OPENING, TAKES_NUMBER, 0, UINT32_MAX, run_seed},
    {"game", OPENING, TAKES_TEXT, 0, 0, run_game},
    {"cartridge", OPENING, TAKES_TEXT, 0, 0, run_cartridge},
    {"calibrate", OPENING, TAKES_NOTHING, 0, 0, run_calibrate},
    {"no-saves", OPENING, TAKES_NOTHING, 0, 0, run_no_saves},
};

static bool read_button(const char **line, int64_t *index)
{
    char word[WORD_BYTES];

    words_next(line, word);
    for (*index = 0; *index < COUNT_OF(button_names); ++*index) {
        if (text_equal(word, button_names[*index])) {
            return true;
        }
    }
    return false;
}

static const char *read_argument(player_t *player, const command_t *command, const char *line,
                                 argument_t *out)
{
    const rect_t screen = player->setup.board->screen;
    const bool two = command->takes == TAKES_TWO_NUMBERS;

    switch (command->takes) {
    case TAKES_TEXT:
        out->text = player->text;
        return words_text(line, player->text, sizeof player->text);
    case TAKES_BUTTON:
        return read_button(&line, &out->x) && *line == '\0'
                   ? NULL
                   : "the button must be a, b, menu, up, down, left or right";
    case TAKES_PIXEL:
        return words_number(&line, 0, screen.width - 1, &out->x) &&
                       words_number(&line, 0, screen.height - 1, &out->y) && *line == '\0'
                   ? NULL
                   : PLAYER_FAIL(player, "%s takes X from 0 to %d and Y from 0 to %d",
                                 command->name, screen.width - 1, screen.height - 1);
    case TAKES_NOTHING:
        return *line == '\0' ? NULL : PLAYER_FAIL(player, "nothing may follow %s", command->name);
    default:
        return words_number(&line, command->min, command->max, &out->x) &&
                       (!two || words_number(&line, command->min, command->max, &out->y)) &&
                       *line == '\0'
                   ? NULL
                   : PLAYER_FAIL(player, "%s takes %s from %d to %u", command->name,
                                 two ? "two whole numbers" : "a whole number", (int)command->min,
                                 (unsigned)command->max);
    }
}

static const char *run_own(player_t *player, const command_t *command, const char *line)
{
    argument_t argument = {0};

    /* Only text can hold a #, as in Qh4#. After anything else it needs no blank to be a comment. */
    if (command->takes != TAKES_TEXT) {
        line =
            text_format(player->text, sizeof player->text, "%.*s", (int)strcspn(line, "#"), line);
    }
    const char *error = read_argument(player, command, line, &argument);

    if (error == NULL && command->role == OPENING && player->started) {
        error = PLAYER_FAIL(player, "%s belongs at the top, before any time passes", command->name);
    }
    if (error == NULL && command->role == ACTION) {
        error = player_start(player);
    }
    return error != NULL || (player->checking && command->role == ACTION)
               ? error
               : command->run(player, argument);
}

static const char *run_targets(player_t *player, const char *name, const char *argument)
{
    const char *error = player_start(player);

    if (error != NULL) {
        return error;
    }
    return player->checking ? check_with_target(player, name, argument)
                            : player->target->command(player->target->context, name, argument);
}

const char *player_restore(player_t *player)
{
    backup_t *backup = &player->backup;
    const char *error = backup_check_whole(backup);

    if (backup->count == 0 && !backup->is_marked) {
        return NULL;
    }
    if (error == NULL && !player->checking) {
        error = player->target->save(player->target->context, backup);
    }
    backup_open(backup, backup->values, backup->capacity);
    return error;
}

static const char *run_backup_line(player_t *player, const char *name, const char *line)
{
    const char *error = NULL;

    if (player->started) {
        return PLAYER_FAIL(player, "%s belongs at the top, before any time passes", name);
    }
    if (player->backup.has_ended || text_equal(name, BACKUP_BEGIN)) {
        error = player_restore(player);
    }
    if (error == NULL && *line != '\0') {
        error = words_text(line, player->text, sizeof player->text);
        line = player->text;
    }
    return error != NULL ? error : backup_read_line(&player->backup, name, line);
}

const char *player_run_command(player_t *player, const char *name, const char *argument)
{
    if (backup_is_command(name)) {
        return run_backup_line(player, name, argument);
    }
    if (player->backup.missing_bytes > 0) {
        return "the save above lacks some of its data";
    }
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (text_equal(commands[i].name, name)) {
            return run_own(player, &commands[i], argument);
        }
    }
    for (const char *const *own = player->target->command_names; own != NULL && *own != NULL;
         own++) {
        if (text_equal(*own, name)) {
            return run_targets(player, *own, argument);
        }
    }
    return PLAYER_FAIL(player, "unknown command \"%s\"", name);
}
