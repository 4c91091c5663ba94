/* A script's hands and eyes: they use only what a player has. */
#include <string.h>

#include "console/script/player.h"
#include "kit/base/maths.h"
#include "kit/input/filter.h"

enum { PUSHES_MAX = 80, REMEMBERED_PLACES = 16 };

const char *player_start(player_t *player)
{
    const bool started = player->started;
    const char *error = player_restore(player);

    player->started = true;
    return error != NULL || started || player->checking
               ? error
               : player->target->start(player->target->context, &player->setup);
}

static const char *hold(player_t *player, const input_record_t *input, uint32_t ticks)
{
    if (ticks > 0) {
        player->played = *input;
    }
    if (player->checking) {
        return NULL;
    }
    return player->target->run(player->target->context, input, player->slices, ticks);
}

const char *player_wait(player_t *player, uint32_t ticks)
{
    return hold(player, &player->input, ticks);
}

const char *player_press(player_t *player, input_record_t input)
{
    const char *error = hold(player, &input, SCRIPT_PRESS_TICKS);
    return error != NULL ? error : player_wait(player, SCRIPT_PRESS_TICKS);
}

const char *player_settle(player_t *player)
{
    const char *error = player_start(player);
    return error != NULL ? error : player_wait(player, SCRIPT_PRESS_TICKS);
}

static input_record_t with_touch(input_record_t input, record_touch_t kind, int x, int y)
{
    input.touch = kind;
    input.touch_x = (int16_t)x;
    input.touch_y = (int16_t)y;
    return input;
}

static bool same_touch(const input_record_t *a, const input_record_t *b)
{
    return a->touch == b->touch && a->touch_x == b->touch_x && a->touch_y == b->touch_y;
}

const char *player_touch(player_t *player, record_touch_t kind, int x, int y)
{
    const input_record_t next = with_touch(player->input, kind, x, y);
    const bool hides_a_move =
        !same_touch(&player->input, &player->played) && !same_touch(&player->input, &next);
    const char *error = hides_a_move ? player_settle(player) : NULL;

    player->input = next;
    return error;
}

static bool same_second_touch(const input_record_t *a, const input_record_t *b)
{
    return a->second_touch == b->second_touch && a->second_x == b->second_x &&
           a->second_y == b->second_y;
}

const char *player_touch_second(player_t *player, bool down, int x, int y)
{
    input_record_t next = player->input;

    next.second_touch = down;
    next.second_x = (int16_t)x;
    next.second_y = (int16_t)y;
    const bool hides_a_move = !same_second_touch(&player->input, &player->played) &&
                              !same_second_touch(&player->input, &next);
    const char *error = hides_a_move ? player_settle(player) : NULL;

    player->input = next;
    return error;
}

const char *player_type(player_t *player, const char *letters)
{
    input_record_t input = player->input;
    const char *error = player_start(player);

    for (; error == NULL && *letters != '\0'; letters++) {
        input.typed = *letters;
        error = *letters >= '!' && *letters <= '~'
                    ? hold(player, &input, 1)
                    : "only ASCII letters, digits and marks can be typed, without blanks";
    }
    return error;
}

/* A tap by a finger that is still down would be the end of a drag. */
static const char *lift_finger(player_t *player)
{
    const char *error = player_touch(player, RECORD_TOUCH_NONE, 0, 0);

    return error != NULL || player->played.touch == RECORD_TOUCH_NONE ? error
                                                                      : player_settle(player);
}

const char *player_tap(player_t *player, int x, int y)
{
    const char *error = lift_finger(player);

    return error != NULL
               ? error
               : player_press(player, with_touch(player->input, RECORD_TOUCH_PIXELS, x, y));
}

const char *player_sees(player_t *player, const char *words, bool *seen)
{
    text_buffer_t buffer;
    const text_sink_t sink = text_buffer_open(&buffer, player->words, sizeof player->words);
    const char *error = player->target->words(player->target->context, &sink);

    /* "Score 10" is on the screen even when it was drawn as two pieces. */
    for (char *end = player->words; (end = strchr(end, '\n')) != NULL;) {
        *end = ' ';
    }
    *seen = text_contains(player->words, words);
    return error;
}

static uint32_t now(const player_t *player)
{
    return player->target->ticks(player->target->context);
}

/* Lets time pass before another look, unless patience has run out. */
static bool wait_for_next_look(player_t *player, uint32_t since, const char **error)
{
    if (*error != NULL || now(player) - since >= SCRIPT_PATIENCE_TICKS) {
        return false;
    }
    *error = player_wait(player, player->target->poll_ticks > 0 ? player->target->poll_ticks : 1);
    return *error == NULL;
}

const char *player_expect(player_t *player, const char *words)
{
    const uint32_t since = now(player);
    const char *error;
    bool seen;

    do {
        error = player_sees(player, words, &seen);
    } while (!seen && wait_for_next_look(player, since, &error));
    if (error != NULL || seen) {
        return error;
    }
    return PLAYER_FAIL(player, "\"%s\" did not appear within %d ticks; the screen says: %s", words,
                       SCRIPT_PATIENCE_TICKS, player->words);
}

static const char *await_control(player_t *player, const char *label, screen_search_t *search)
{
    const uint32_t since = now(player);
    const char *error;
    bool seen;

    do {
        *search = (screen_search_t){0};
        error = player->target->find(player->target->context, label, search);
    } while ((!search->found || search->is_too_soon) && !search->is_on_another_page &&
             wait_for_next_look(player, since, &error));
    if (error != NULL || search->found || search->is_on_another_page) {
        return error;
    }
    error = player_sees(player, label, &seen);
    return error != NULL
               ? error
               : PLAYER_FAIL(player, "there is no control \"%s\" to choose; the screen says: %s",
                             label, player->words);
}

/* -1, 0 or 1: the way from one span to another, and 0 if they overlap. */
static int way_to(int from, int from_size, int to, int to_size)
{
    return (to >= from + from_size) - (to + to_size <= from);
}

static const char *push_towards(player_t *player, const screen_search_t *search, bool across_first)
{
    const rect_t from = search->focus, to = search->control;
    const int across = way_to(from.x, from.width, to.x, to.width);
    const int down = way_to(from.y, from.height, to.y, to.height);
    const bool go_across = across != 0 && (down == 0 || across_first);
    input_record_t input = player->input;

    input.stick_x = (int8_t)(go_across ? across * STICK_MAX : 0);
    input.stick_y = (int8_t)(go_across ? 0 : down * STICK_MAX);
    return player_press(player, input);
}

static bool same_place(rect_t a, rect_t b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* Goes up or down first, as sliders use left and right; on meeting its own trail, the other way. */
static const char *walk_to(player_t *player, const char *label, screen_search_t *search)
{
    rect_t trail[REMEMBERED_PLACES] = {{0}};
    bool across_first = false;

    for (int pushes = 0; search->has_focus && pushes < PUSHES_MAX; pushes++) {
        if (same_place(search->focus, search->control)) {
            return NULL;
        }
        for (int i = 0; i < REMEMBERED_PLACES; i++) {
            if (same_place(trail[i], search->focus)) {
                across_first = !across_first;
                memset(trail, 0, sizeof trail);
            }
        }
        trail[pushes % REMEMBERED_PLACES] = search->focus;
        const char *error = push_towards(player, search, across_first);
        if (error != NULL || (error = await_control(player, label, search)) != NULL) {
            return error;
        }
    }
    return PLAYER_FAIL(player, "the stick cannot reach \"%s\"", label);
}

/* Whether the finger, or else A or the stick, is in use. */
static bool is_busy(const board_t *board, const input_record_t *input)
{
    return board->has_touch ? input->touch != RECORD_TOUCH_NONE
                            : input->a || input->stick_x != 0 || input->stick_y != 0;
}

static const char *let_go(player_t *player)
{
    if (player->setup.board->has_touch) {
        return lift_finger(player);
    }
    player->input.a = false;
    player->input.stick_x = player->input.stick_y = 0;
    return player_settle(player);
}

/* Does nothing, and sets `*must_turn`, for a game that is on another page of the launcher. */
static const char *choose(player_t *player, const char *label, bool *must_turn)
{
    const board_t *board = player->setup.board;
    const bool held_a = !board->has_touch && player->played.a;
    const uint32_t since = now(player);
    screen_search_t search;
    const char *error = await_control(player, label, &search);
    /* A button that comes up so briefly is taken to have bounced. */
    const bool bounces = held_a && now(player) - since < INPUT_RELEASE_TICKS;

    /* Not sooner: what is held may be what brings the control to the screen. */
    if (error == NULL &&
        (bounces || is_busy(board, &player->input) || is_busy(board, &player->played))) {
        error = let_go(player);
        error = error != NULL ? error : await_control(player, label, &search);
    }
    *must_turn = search.is_on_another_page;
    if (error != NULL || *must_turn) {
        return error;
    }
    if (board->has_touch) {
        return player_tap(player, rect_middle_x(search.control), rect_middle_y(search.control));
    }
    error = walk_to(player, label, &search);
    input_record_t input = player->input;
    input.a = true;
    return error != NULL ? error : player_press(player, input);
}

const char *player_choose(player_t *player, const char *label)
{
    const input_record_t before = player->input;
    bool must_turn;
    const char *error = choose(player, label, &must_turn);

    for (int pages = 0; error == NULL && must_turn; pages++) {
        error = pages < SCRIPT_REPEATS_MAX ? choose(player, "More", &must_turn)
                                           : "the launcher's pages do not turn";
        error = error != NULL ? error : choose(player, label, &must_turn);
    }
    player->input.stick_x = before.stick_x;
    player->input.stick_y = before.stick_y;
    return error;
}
