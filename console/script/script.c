/* A script's lines and loops. */
#include <string.h>

#include "console/script/player.h"

typedef struct {
    const char *next, *end;
    unsigned line_number; /* of the line last read */
} cursor_t;

typedef struct {
    cursor_t repeat_line; /* just before it */
    uint32_t rounds;      /* begun so far */
} loop_t;

typedef struct {
    player_t player;
    cursor_t cursor;
    cursor_t line_start;
    loop_t loops[SCRIPT_NESTING_MAX];
    int depth;
    int skipped_depth;   /* above 0 while passing over the body of a finished loop */
    uint32_t next_round; /* set by `end` for the `repeat` that it goes back to */
} run_t;

static const char *read_line(cursor_t *cursor, char line[SCRIPT_LINE_BYTES])
{
    size_t length = 0;

    cursor->line_number++;
    for (; cursor->next < cursor->end && *cursor->next != '\n' && *cursor->next != '\r';) {
        if (*cursor->next == '\0') {
            return "this is not UTF-8 text";
        }
        if (length + 1 == SCRIPT_LINE_BYTES) {
            return "the line is longer than 1023 bytes";
        }
        line[length++] = *cursor->next++;
    }
    line[length] = '\0';
    cursor->next += cursor->next < cursor->end && *cursor->next == '\r';
    cursor->next += cursor->next < cursor->end && *cursor->next == '\n';
    return NULL;
}

/* Whether a loop is over, having begun `rounds` rounds. The first pass goes through each once. */
static const char *is_loop_over(player_t *player, const char *argument, uint32_t rounds, bool *over)
{
    const char *rest = argument;
    char word[WORD_BYTES];
    int64_t count;

    if (words_next(&rest, word) && text_equal(word, "until")) {
        const char *error = words_text(rest, player->text, sizeof player->text);
        error = error != NULL ? error : player_start(player);
        if (error != NULL || player->checking) {
            return error;
        }
        error = player_sees(player, player->text, over);
        return error == NULL && !*over && rounds == SCRIPT_REPEATS_MAX
                   ? PLAYER_FAIL(player, "\"%s\" did not appear in %d rounds", player->text,
                                 SCRIPT_REPEATS_MAX)
                   : error;
    }
    if (!text_to_number(argument, 0, SCRIPT_REPEATS_MAX, &count)) {
        return PLAYER_FAIL(player, "repeat takes a number up to %d, or until \"Words\"",
                           SCRIPT_REPEATS_MAX);
    }
    *over = !player->checking && rounds == count;
    return NULL;
}

static const char *begin_round(run_t *run, const char *argument)
{
    const uint32_t rounds = run->next_round;
    bool over = false;
    const char *error = is_loop_over(&run->player, argument, rounds, &over);

    run->next_round = 0;
    if (error != NULL || over) {
        run->skipped_depth = 1;
        return error;
    }
    if (run->depth == SCRIPT_NESTING_MAX) {
        return PLAYER_FAIL(&run->player, "loops nest at most %d deep", SCRIPT_NESTING_MAX);
    }
    run->loops[run->depth++] = (loop_t){.repeat_line = run->line_start, .rounds = rounds + 1};
    return NULL;
}

static const char *end_round(run_t *run, const char *argument)
{
    if (run->depth == 0 || *argument != '\0') {
        return "end must stand alone, after a repeat";
    }
    const loop_t *loop = &run->loops[--run->depth];
    if (!run->player.checking) {
        run->cursor = loop->repeat_line;
        run->next_round = loop->rounds;
    }
    return NULL;
}

/* A terminal's capture of the shell holds what was typed, and the end of each answer. */
static bool is_shell_talk(const char *line)
{
    static const char putty_heading[] = "=~=~=~";

    return text_equal(line, "ok") || text_equal(line, "backup") || text_equal(line, "record") ||
           text_equal(line, "record stop") ||
           strncmp(line, putty_heading, sizeof putty_heading - 1) == 0;
}

/* A recording's first line names the version that made it. */
static bool is_heading_of_1_0(const char *line)
{
    return text_contains(line, "# Recorded by Discade 1.0.");
}

static const char *run_line(run_t *run)
{
    char line[SCRIPT_LINE_BYTES];
    char name[WORD_BYTES];

    run->line_start = run->cursor;
    const char *error = read_line(&run->cursor, line);
    if (error != NULL) {
        return error;
    }
    /* The shell marks the lines of a recording. */
    char *text = line + (line[0] == '>');
    if (!run->player.started && is_heading_of_1_0(text)) {
        run->player.setup.plays_as_1_0 = true;
    }
    const char *argument = words_trim(text);
    if (is_shell_talk(argument) || !words_next(&argument, name)) {
        return NULL;
    }
    const bool begins = text_equal(name, "repeat"), ends = text_equal(name, "end");
    if (run->skipped_depth > 0) {
        run->skipped_depth += begins - ends;
        return NULL;
    }
    if (begins || ends) {
        return (begins ? begin_round : end_round)(run, argument);
    }
    return player_run_command(&run->player, name, argument);
}

static const char *run_lines(run_t *run)
{
    while (run->cursor.next < run->cursor.end) {
        const char *error = run_line(run);
        if (error != NULL) {
            return error;
        }
    }
    if (run->depth > 0) {
        run->cursor.line_number = run->loops[run->depth - 1].repeat_line.line_number + 1;
        return "this repeat has no end";
    }
    return player_start(&run->player);
}

bool script_play(const script_target_t *target, script_setup_t setup, const char *name,
                 const char *text, size_t size)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t mark_size = sizeof byte_order_mark - 1;
    const bool marked = size >= mark_size && memcmp(text, byte_order_mark, mark_size) == 0;
    uint8_t saved_values[FLASH_AREA_BYTES];

    for (int pass = 0; pass < 2; pass++) {
        run_t run = {
            .player = {.target = target,
                       .setup = setup,
                       .input = {.card_present = setup.card_present},
                       .slices = SCRIPT_DEFAULT_SLICES,
                       .checking = pass == 0},
            .cursor = {.next = text + (marked ? mark_size : 0), .end = text + size},
        };
        backup_open(&run.player.backup, saved_values, sizeof saved_values);
        const char *error = run_lines(&run);
        if (error != NULL) {
            text_print(&target->errors, "%s:%u: %s\n", name, run.cursor.line_number, error);
            return false;
        }
    }
    return true;
}
