#include "console/shell.h"

#include <string.h>

#include "console/play.h"
#include "console/screen_reader.h"
#include "console/screens/self_test.h"
#include "console/words.h"

enum { ASCII_DELETE = 0x7F };

/* Ticks of quiet on the port. */
enum { ECHO_TICKS = 3, LINE_END_TICKS = TICKS_PER_SECOND / 2 };

static const char *run_help(void *context, const char *argument, const text_sink_t *out);

static console_t *console_of(void *context)
{
    return ((shell_t *)context)->console;
}

static const char *run_version(void *context, const char *argument, const text_sink_t *out)
{
    (void)argument;
    text_print(out, "Discade " DISCADE_VERSION " on %s\n", console_of(context)->config.board->id);
    return NULL;
}

static const char *run_text(void *context, const char *argument, const text_sink_t *out)
{
    (void)argument;
    screen_read_words(console_of(context), out);
    return NULL;
}

static const char *run_hash(void *context, const char *argument, const text_sink_t *out)
{
    (void)argument;
    text_print(out, "frame %08x\n", (unsigned)screen_hash(console_of(context)));
    return NULL;
}

static void print_rect(const text_sink_t *out, const char *name, rect_t rect)
{
    text_print(out, "%s %d %d %d %d\n", name, rect.x, rect.y, rect.width, rect.height);
}

static const char *run_find(void *context, const char *argument, const text_sink_t *out)
{
    char label[SCREEN_LABEL_BYTES];
    const char *error = words_text(argument, label, sizeof label);

    if (error != NULL) {
        return error;
    }
    const screen_search_t search = screen_find(console_of(context), label);
    if (search.found) {
        print_rect(out, "control", search.control);
    }
    if (search.has_focus) {
        print_rect(out, "focus", search.focus);
    }
    if (search.is_on_another_page) {
        text_print(out, "on another page\n");
    }
    if (search.is_too_soon) {
        text_print(out, "too soon\n");
    }
    return NULL;
}

/* Marks each line of the recording, which shares the port with the shell's answers. */
static void write_recording(void *context, const char *text, size_t length)
{
    shell_t *shell = context;
    const text_sink_t *out = &shell->console->io.serial;

    for (size_t i = 0; i < length; i++) {
        text_print(out, "%s%c", shell->recording_mid_line ? "" : "> ", text[i]);
        shell->recording_mid_line = text[i] != '\n';
    }
}

static const char *run_record(void *context, const char *argument, const text_sink_t *out)
{
    console_t *console = console_of(context);
    console_config_t config = console->config;

    (void)out;
    if (*argument != '\0' && !text_equal(argument, "stop")) {
        return "say record, or record stop";
    }
    recorder_end(&console->recorder);
    if (*argument == '\0') {
        /* A recording needs a known start. */
        config.calibrate =
            console_is_calibrating(console) ? CONSOLE_CALIBRATE_ALWAYS : CONSOLE_CALIBRATE_NEVER;
        config.crash_report = NULL;
        config.first_tick = 0;
        config.recording = (text_sink_t){.context = context, .write = write_recording};
        const char *notice = console->notice;
        play_leave(console);
        console_start(console, &config);
        console_set_notice(console, notice);
    }
    return NULL;
}

static const char *run_self_test(void *context, const char *argument, const text_sink_t *out)
{
    console_t *console = console_of(context);

    (void)argument, (void)out;
    play_leave(console);
    screen_show(console, &self_test_screen);
    return self_test_failures(console) == 0 ? NULL : "a part failed";
}

/* Returned by a command that has sent all of its answer. */
static const char answered[] = "";

static const char *run_install(void *context, const char *argument, const text_sink_t *out)
{
    (void)out;
    cart_serial_install(&((shell_t *)context)->install, console_of(context), argument);
    return answered;
}

static const char *run_part(void *context, const char *argument, const text_sink_t *out)
{
    (void)out;
    cart_serial_part(&((shell_t *)context)->install, console_of(context), argument);
    return answered;
}

static const char *run_cartridges(void *context, const char *argument, const text_sink_t *out)
{
    (void)argument, (void)out;
    cart_serial_list(console_of(context));
    return answered;
}

static const char *run_remove(void *context, const char *argument, const text_sink_t *out)
{
    (void)out;
    cart_serial_remove(console_of(context), argument);
    return answered;
}

/* Those without a function are not answered at once, so run_line takes them itself. */
static const shell_command_t commands[] = {
    {"help", "this list", run_help},
    {"version", "the firmware's version and board", run_version},
    {"text", "the words on the screen", run_text},
    {"hash", "the CRC-32 of the screen's pixels", run_hash},
    {"find", "find LABEL: where that control is, and the focus", run_find},
    {"record", "restart, and stream a recording until record stop", run_record},
    {"backup", "print all saves; send the lines back to restore them", NULL},
    {"save", "a line of a backup, as are " BACKUP_BEGIN " and " BACKUP_END, NULL},
    {"data", "a line of a backup", NULL},
    {"cartridges", "list them, and the room left", run_cartridges},
    {"remove", "remove ID: a cartridge; remove ID saves: its saves too", run_remove},
    {"install", "take a cartridge from discade-cart", run_install},
    {CART_SERIAL_PART, "a line of a cartridge", run_part},
    {"selftest", "check each part of the board", run_self_test},
    {NULL, NULL, NULL},
};

static void print_help(const text_sink_t *out, const char *name, const char *help)
{
    text_print(out, "%10s  %s\n", name, help);
}

static void print_commands(const text_sink_t *out, const shell_command_t *command)
{
    for (; command != NULL && command->name != NULL; command++) {
        print_help(out, command->name, command->help);
    }
}

static const char *run_help(void *context, const char *argument, const text_sink_t *out)
{
    const shell_t *shell = context;

    (void)argument;
    print_commands(out, commands);
    print_commands(out, shell->port_commands);
    for (const game_t *const *game = shell->console->config.games; *game != NULL; game++) {
        if ((*game)->command != NULL) {
            print_help(out, (*game)->command->name, (*game)->command->help);
        }
    }
    return NULL;
}

static const shell_command_t *find_command(const shell_command_t *command, const char *name)
{
    for (; command != NULL && command->name != NULL; command++) {
        if (text_equal(command->name, name)) {
            return command;
        }
    }
    return NULL;
}

static void pass_to_game(console_t *console, char byte)
{
    console->game_has_serial =
        console->game->command->receive(console->config.arena, &console->io, byte);
}

static bool has_command(const game_t *game, const char *name)
{
    return game != NULL && game->command != NULL && text_equal(game->command->name, name);
}

/* A cartridge's command is known only while it runs. */
static const game_t *find_game_command(const console_t *console, const char *name)
{
    const game_t *const *game = console->config.games;

    while (*game != NULL && !has_command(*game, name)) {
        game++;
    }
    return has_command(console->game, name) ? console->game : *game;
}

/* Hands the port to the game. */
static void start_game_command(console_t *console, const game_t *game, const char *line)
{
    console->game_has_serial = play_start(console, game, GAME_START_FRESH);
    for (size_t i = 0; console->game_has_serial && i <= strlen(line); i++) {
        pass_to_game(console, line[i] == '\0' ? '\n' : line[i]);
    }
}

static void send_backup_if_owed(shell_t *shell)
{
    if (shell->owes_backup) {
        shell->owes_backup = false;
        save_log_rescan(&shell->console->log); /* one damaged record would spoil it all */
        backup_write(&shell->console->log, &shell->console->io.serial);
        serial_answer(shell->console, NULL);
    }
}

/* Noise may stand for any number of lost lines, such as the first of a backup. */
static void refuse_line(shell_t *shell, const char *cause)
{
    send_backup_if_owed(shell);
    if (shell->spoiled || shell->restore.stage != RESTORE_IDLE) {
        serial_restore_refuse(&shell->restore, shell->console, cause);
    } else {
        serial_answer(shell->console, cause);
    }
}

/* False if there is no such command. */
static bool run_command(shell_t *shell, const char *name, const char *argument, const char *line)
{
    console_t *console = shell->console;
    const text_sink_t out = console->io.serial;
    const shell_command_t *own = find_command(commands, name);
    const shell_command_t *ports = find_command(shell->port_commands, name);
    const game_t *game = find_game_command(console, name);

    if (own == NULL && ports == NULL && game == NULL) {
        return false;
    }
    send_backup_if_owed(shell);
    serial_restore_give_way(&shell->restore, console);
    if (game != NULL) {
        start_game_command(console, game, line);
    } else if (own == NULL) {
        serial_answer(console, ports->run(shell->port_context, argument, &out));
    } else if (own->run != NULL) {
        const char *error = own->run(shell, argument, &out);
        if (error != answered) {
            serial_answer(console, error);
        }
    } else {
        shell->owes_backup = true;
    }
    return true;
}

/* A terminal's log of a backup begins with the typed command, and ends in "ok". So `backup` waits a
 * moment, and is dropped if a backup follows it. */
static void run_line(shell_t *shell, const char *line)
{
    const char *argument = line;
    char name[WORD_BYTES];

    if (!words_next(&argument, name) || text_equal(name, "ok")) {
        return;
    }
    if (backup_is_command(name)) {
        shell->owes_backup = false;
        serial_restore_take(&shell->restore, shell->console, name, argument);
    } else if (!run_command(shell, name, argument, line)) {
        refuse_line(shell, "unknown command; try help");
    }
}

static void end_line(shell_t *shell)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t mark_size = sizeof byte_order_mark - 1;

    shell->line[shell->length] = '\0';
    if (shell->spoiled) {
        refuse_line(shell, "the line is too long, or holds noise");
    } else {
        const bool marked = strncmp(shell->line, byte_order_mark, mark_size) == 0;
        run_line(shell, words_trim(shell->line + (marked ? mark_size : 0)));
    }
    shell->length = 0;
    shell->spoiled = false;
}

void shell_init(shell_t *shell, console_t *console, const shell_command_t *port_commands,
                void *port_context)
{
    memset(shell, 0, sizeof *shell);
    shell->console = console;
    shell->port_commands = port_commands;
    shell->port_context = port_context;
}

bool shell_ready(const shell_t *shell)
{
    const console_t *console = shell->console;
    return !console->game_has_serial || console->game->command->ready(console->config.arena);
}

static bool is_noise(uint8_t byte)
{
    return byte < ' ' && byte != '\t';
}

void shell_receive(shell_t *shell, char byte)
{
    shell->quiet_ticks = 0;
    if (shell->console->game_has_serial) {
        pass_to_game(shell->console, byte);
    } else if (byte == '\n' || byte == '\r') {
        end_line(shell);
    } else if (byte == '\b' || byte == ASCII_DELETE) {
        shell->length -= shell->length > 0;
    } else if (is_noise((uint8_t)byte) || shell->length + 1 == SHELL_LINE_BYTES) {
        shell->spoiled = true;
    } else {
        shell->line[shell->length++] = byte;
    }
}

/* The end of a line can be lost, and the last line of a file may have none. Any other line may be
 * one that a person is still typing. */
static bool may_lack_its_end(const shell_t *shell)
{
    return shell->spoiled || (shell->length > 0 && shell->restore.stage != RESTORE_IDLE) ||
           (shell->length == 2 && memcmp(shell->line, "ok", 2) == 0);
}

void shell_rest(shell_t *shell)
{
    /* Ticks that the loop caught up on count as one: the sender may have been waiting for us. */
    if (shell->last_tick != shell->console->io.tick) {
        shell->quiet_ticks++;
        cart_serial_tick(&shell->install, shell->console);
    }
    shell->last_tick = shell->console->io.tick;

    if (shell->quiet_ticks >= ECHO_TICKS) {
        send_backup_if_owed(shell);
    }
    if (!may_lack_its_end(shell)) {
        serial_restore_rest(&shell->restore, shell->console, shell->quiet_ticks);
    } else if (shell->quiet_ticks >= LINE_END_TICKS) {
        end_line(shell);
    }
}
