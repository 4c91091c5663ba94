#include "tools/chess/player.h"

#include "games/chess/engine/engine.h"
#include "games/chess/rules/fen.h"
#include "games/chess/rules/notation.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void open_pipe(int ends[2])
{
    if (pipe(ends) != 0) {
        lab_fail("cannot make a pipe: %s", strerror(errno));
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void spawn(player_t *player)
{
    int down[2];
    int up[2];
    open_pipe(down);
    open_pipe(up);
    player->process = fork();
    if (player->process == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", player->command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    player->to = fdopen(down[1], "w");
    player->from = fdopen(up[0], "r");
    if (player->process < 0 || player->to == NULL || player->from == NULL) {
        lab_fail("cannot start %s: %s", player->command, strerror(errno));
    }
    close(down[0]);
    close(up[1]);
    /* An engine that dies is reported by the next read. */
    signal(SIGPIPE, SIG_IGN);
}

void player_say(player_t *player, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(player->to, format, arguments);
    va_end(arguments);
    fputc('\n', player->to);
}

const char *player_read_line(player_t *player)
{
    fflush(player->to);
    if (getline(&player->line, &player->line_capacity, player->from) < 0) {
        lab_fail("%s has stopped", player->command);
    }
    player->line[strcspn(player->line, "\r\n")] = '\0';
    return player->line;
}

static void exchange(player_t *player, const char *question, const char *answer)
{
    player_say(player, "%s", question);
    while (strcmp(player_read_line(player), answer) != 0) {
    }
}

void player_start(player_t *player, const char *command, const char *options)
{
    *player = (player_t){.command = command};
    spawn(player);
    exchange(player, "uci", "uciok");
    while (*options != '\0') {
        const int name = (int)strcspn(options, "=");
        const int whole = (int)strcspn(options, ",");
        if (name >= whole) {
            lab_fail("the engine option \"%.*s\" is not NAME=VALUE", whole, options);
        }
        player_say(player, "setoption name %.*s value %.*s", name, options, whole - name - 1,
                   options + name + 1);
        options += whole + (options[whole] == ',');
    }
}

void player_end(player_t *player)
{
    player_say(player, "quit");
    fclose(player->to);
    waitpid(player->process, NULL, 0);
    fclose(player->from);
    free(player->line);
}

void player_new_game(player_t *player)
{
    player_say(player, "ucinewgame");
    exchange(player, "isready", "readyok");
}

void player_ask(player_t *player, const chess_position_t *position, const char *limit)
{
    char fen[CHESS_FEN_SIZE];
    player_say(player, "position fen %s\ngo %s", chess_fen_write(position, fen), limit);
}

int player_number_after(const char *line, const char *label, int otherwise)
{
    const char *found = strstr(line, label);
    return found != NULL ? (int)strtol(found + strlen(label), NULL, 10) : otherwise;
}

player_answer_t player_await(player_t *player, const chess_position_t *position)
{
    player_answer_t answer = {0};
    char text[CHESS_MOVE_TEXT_SIZE + 1];

    while (sscanf(player_read_line(player), "bestmove %6s", text) != 1) {
        const int mate = player_number_after(player->line, " score mate ", 0);
        answer.score = mate > 0   ? CHESS_MATE - 2 * mate + 1
                       : mate < 0 ? -CHESS_MATE - 2 * mate
                                  : player_number_after(player->line, " score cp ", answer.score);
    }
    answer.has_reply = strstr(player->line, " ponder ") != NULL;
    answer.move = chess_move_parse(position, text);
    if (answer.move == CHESS_NO_MOVE) {
        char fen[CHESS_FEN_SIZE];
        lab_fail("%s played the illegal move %s in %s", player->command, text,
                 chess_fen_write(position, fen));
    }
    return answer;
}
