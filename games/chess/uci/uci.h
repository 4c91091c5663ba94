/* uci.h - the Universal Chess Interface, for a desktop's pipes and a board's serial port alike.
 *
 * Bytes go in one at a time and are understood word by word, so a line may be of any length.
 * Answers go to a text sink. The owner's loop is:
 *
 *     while a byte is waiting and chess_uci_ready():  if (!chess_uci_receive(byte)) it has quit
 *     chess_uci_think(now_ms)
 *
 * Commands take turns, except that `stop`, `quit`, `isready` and `uci` pass those that wait. A bad
 * line gets an `info string`, and every `go` one `bestmove`.
 * docs/internals/chess-engine.md lists the commands. */
#ifndef CHESS_UCI_H
#define CHESS_UCI_H

#include "games/chess/engine/engine.h"
#include "kit/base/text.h"

/* What UCI keeps for itself of the memory it is lent; the rest goes to its engine. */
enum { CHESS_UCI_STATE_BYTES = 2 * 1024 };

typedef struct chess_uci chess_uci_t;

typedef struct {
    text_sink_t out;
    /* Aligned to 8, and at least CHESS_UCI_STATE_BYTES + CHESS_ENGINE_MIN_BYTES. On a board, lend
     * the arena less the 24 KB of the screens. */
    void *memory;
    size_t bytes;
    uint32_t seed;

    /* For the commands that wait their turn: at least 16 bytes. While it is full, none is read. */
    char *backlog;
    size_t backlog_bytes;

    /* Optional. How fast commands arrive over a slow link, since the clock runs meanwhile. */
    uint32_t link_bytes_per_second;

    /* Optional, for the Hash option. Returns new memory for the engine and takes back what it gave
     * before, or returns NULL and takes nothing back. */
    void *(*lend_more)(void *context, size_t bytes);
    void *context;
} chess_uci_setup_t;

chess_uci_t *chess_uci_init(const chess_uci_setup_t *setup);

/* False while no byte can be taken: think, and offer the byte again. */
bool chess_uci_ready(const chess_uci_t *uci);

/* Returns false after `quit`. */
bool chess_uci_receive(chess_uci_t *uci, char byte);

/* Does one slice of work and returns true, or returns false when there is none. `now_ms` counts
 * from any moment, and may wrap. */
bool chess_uci_think(chess_uci_t *uci, uint32_t now_ms);

/* Says that no more bytes will come: a search that only `stop` could end is ended. */
void chess_uci_end_input(chess_uci_t *uci);

/* Answers every `go` at once, as `stop` does. */
void chess_uci_stop(chess_uci_t *uci);

/* For showing the game: the position last set, the move that led to it (or CHESS_NO_MOVE), and the
 * best found so far. */
const chess_position_t *chess_uci_position(const chess_uci_t *uci);
chess_move_t chess_uci_last_move(const chess_uci_t *uci);
const chess_report_t *chess_uci_report(const chess_uci_t *uci);

#endif
