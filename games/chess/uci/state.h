/* state.h - what the parts of the UCI module share. input.c holds bytes back until their turn,
 * reader.c turns words into a request, uci.c carries it out, options.c knows the options, and
 * jobs.c does whatever takes many slices. */
#ifndef CHESS_UCI_STATE_H
#define CHESS_UCI_STATE_H

#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "games/chess/uci/uci.h"
#include "kit/board.h"

enum { UCI_WORD_SIZE = 80, UCI_NAME_SIZE = 24, UCI_PERFT_MAX_DEPTH = 12 };

/* As much of a game as matters: the moves since the last capture or pawn move, up to a hundred. */
typedef struct {
    chess_position_t first, last;
    chess_move_t moves[CHESS_FIFTY_MOVES_PLIES];
    int move_count;
    chess_move_t last_move;
} uci_game_t;

typedef enum {
    COMMAND_NONE,
    COMMAND_UCI,
    COMMAND_ISREADY,
    COMMAND_SETOPTION,
    COMMAND_UCINEWGAME,
    COMMAND_POSITION,
    COMMAND_GO,
    COMMAND_STOP,
    COMMAND_PONDERHIT,
    COMMAND_QUIT,
    COMMAND_DEBUG,
    COMMAND_BENCH,
    COMMAND_SHOW,
    COMMAND_UNKNOWN
} uci_command_t;

/* The words of `go` that take a number. */
typedef enum {
    GO_WTIME,
    GO_BTIME,
    GO_WINC,
    GO_BINC,
    GO_MOVESTOGO,
    GO_MOVETIME,
    GO_DEPTH,
    GO_NODES,
    GO_MATE,
    GO_PERFT,
    GO_NUMBER_COUNT
} uci_go_number_t;

typedef enum {
    EXPECT_KEYWORD,
    EXPECT_FEN,
    EXPECT_MOVES,
    EXPECT_NUMBER,
    EXPECT_NAME,
    EXPECT_VALUE,
    EXPECT_NOTHING
} uci_expect_t;

/* The line being read. Nothing outside it changes until it has ended well. */
typedef struct {
    uci_command_t command;
    uci_expect_t expect;
    bool refused;
    union {
        struct {
            char fen[CHESS_FEN_SIZE];
            uci_game_t game;
        } position;
        struct {
            int64_t numbers[GO_NUMBER_COUNT]; /* 0 if not given */
            uci_go_number_t next_number;
            bool infinite, ponder;
            bool names_moves; /* searchmoves */
            bool wants_limit; /* it has a word that a `go` without end would not have */
            int move_count;
            chess_move_t moves[CHESS_MAX_MOVES];
        } go;
        struct {
            char name[UCI_NAME_SIZE], value[UCI_NAME_SIZE];
        } option;
    };
} uci_request_t;

typedef enum { JOB_NONE, JOB_SEARCH, JOB_PERFT, JOB_BENCH } uci_job_kind_t;

typedef struct {
    uci_job_kind_t kind;
    bool clock_started;
    uint32_t started_ms, elapsed_ms;
    uint64_t nodes;
    union {
        struct {
            int depth_told;
            int mate_in;    /* `go mate`: stop at a mate this short */
            bool unlimited; /* it has no limit to reach */
            bool infinite;  /* the move may not be told before `stop` */
            bool pondering; /* nor before `ponderhit`, and the clock is not ours yet */
            bool has_move_time;
        } search;
        struct {
            int depth, ply;
            uint64_t nodes_told;
            uint8_t tried[UCI_PERFT_MAX_DEPTH];
            chess_move_t moves[UCI_PERFT_MAX_DEPTH];
        } perft;
        int bench_position;
    };
} uci_job_t;

struct chess_uci {
    chess_uci_setup_t setup;
    chess_engine_t *engine;
    size_t engine_bytes;

    const board_t *board; /* whose table sizes to use, or NULL */
    int level, hash_mb, ranks;
    uint32_t seed;
    bool own_book;
    bool may_ponder; /* so `bestmove` names the reply to ponder on */

    char word[UCI_WORD_SIZE];
    int word_length;
    uint32_t bytes_since_go;
    uci_request_t request;
    bool request_waits; /* it is complete, and runs when the search has ended */

    bool input_ended;
    size_t backlog_length;
    size_t line_start; /* in the backlog, of the line that is coming in */

    uci_game_t game;
    bool game_is_lost; /* the last `position` was refused, so `game` is not what was meant */
    uci_job_t job;
};

/* uci.c */
/* Returns false after `quit`. */
bool chess_uci_take_byte(chess_uci_t *uci, char byte);
/* Carries out the request that has been read. */
void chess_uci_finish_request(chess_uci_t *uci);

static inline bool uci_is_printable(char byte)
{
    return byte > ' ' && byte <= '~';
}

/* reader.c */
uci_command_t chess_uci_command_named(const char *word);
void chess_uci_read_word(chess_uci_t *uci, const char *word);
void chess_uci_read_line_end(chess_uci_t *uci);
/* Answers "info string <cause><subject>" and drops the rest of the line. */
void chess_uci_refuse(chess_uci_t *uci, const char *cause, const char *subject);

/* options.c */
void chess_uci_options_init(chess_uci_t *uci);
void chess_uci_options_list(const chess_uci_t *uci);
void chess_uci_options_set(chess_uci_t *uci, const char *name, const char *value);

/* jobs.c */
void chess_uci_begin_go(chess_uci_t *uci);
void chess_uci_begin_bench(chess_uci_t *uci);
bool chess_uci_job_work(chess_uci_t *uci, uint32_t now_ms);
bool chess_uci_job_is_endless(const chess_uci_t *uci);
/* Ends the job with the answer that it has so far. */
void chess_uci_job_stop(chess_uci_t *uci);
void chess_uci_job_drop(chess_uci_t *uci);
void chess_uci_ponder_hit(chess_uci_t *uci);

#endif
