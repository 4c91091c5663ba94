/* reader.h - reads PGN, lines of FEN or EPD, and GAME.TXT, told apart by their content. It takes
 * a file in pieces of any size, and all its memory is the chess_reader_t.
 * docs/playing/chess-files.md says what it accepts. To read from a card, use card_reader.h, which
 * wraps this. */
#ifndef CHESS_READER_H
#define CHESS_READER_H

#include <stddef.h>

#include "games/chess/notation/decoder.h"
#include "games/chess/notation/game_txt.h"
#include "games/chess/notation/languages.h"

enum {
    CHESS_READ_CAUSE_BYTES = 96,
    CHESS_READ_NESTING_MAX = 250, /* of variations */
    CHESS_READ_TOKEN_BYTES = 640, /* what a word, tag or FEN line has beyond this is dropped */
};

typedef enum {
    CHESS_READ_MOVES, /* everything, checked */
    CHESS_READ_INDEX, /* each game's place, roster and result, many times faster; lists bad games */
} chess_read_mode_t;

typedef enum {
    CHESS_READ_MORE,  /* the piece is used up */
    CHESS_READ_GAME,  /* `record` holds a game, until the next call */
    CHESS_READ_ERROR, /* `error` says why a game was refused; reading may go on with the next */
    CHESS_READ_END,
} chess_read_t;

typedef struct {
    uint32_t line;
    char cause[CHESS_READ_CAUSE_BYTES]; /* ASCII, without a capital or full stop */
} chess_read_error_t;

/* What the bytes being read belong to. */
typedef enum {
    CHESS_LEX_WORDS,
    CHESS_LEX_PROSE,           /* the rest of a line that is no game, unless one begins in it */
    CHESS_LEX_BRACKETED_PROSE, /* up to its ) or the end of the line */
    CHESS_LEX_COMMENT,
    CHESS_LEX_SKIPPED_LINE,
    CHESS_LEX_TAG,
    CHESS_LEX_TAG_IN_COMMENT, /* or else a line of the comment that begins with [ */
    CHESS_LEX_FEN_LINE,
    CHESS_LEX_JSON_OR_COMMENT,
    CHESS_LEX_JSON,
    CHESS_LEX_ENDED,
} chess_lex_t;

typedef struct {
    chess_file_place_t place;
    size_t length;
    bool is_quoted;    /* a tag has a quotation mark */
    bool may_close;    /* that was the last thing in it */
    bool is_escaping;  /* a backslash was */
    bool begins_line;  /* a comment has had only spaces since a line ended */
    bool touches_word; /* no space stands before a comment */
    bool has_square;   /* a comment has named one */
    uint8_t numbered;  /* how much of a numbered move a comment has shown */
    char text[CHESS_READ_TOKEN_BYTES];
} chess_token_t;

/* How far the game being read has come. */
typedef struct {
    bool is_open;
    bool has_tags;
    bool has_words;        /* after its tags */
    bool has_prose;        /* no tags, and a word that is nothing like a move */
    bool is_mention;       /* it began as moves that a sentence mentions do */
    bool is_position;      /* it began as a line of FEN */
    bool is_in_aside;      /* a line of prose, which is no fault if the next game follows */
    bool had_failed;       /* before that */
    bool began_unnumbered; /* and did so in the middle of a sentence */
    bool needs_fen;        /* its SetUp tag says so */
    bool follows_comment;  /* no move has come since one */
    bool has_ending;       /* in words, such as "resigns" */
    bool ends_in_number;   /* of a move that has yet to come */
    bool has_failed;       /* `error` is reported when the game ends */
    uint16_t tags_seen;    /* a bit for each pgn_tag_t */
    uint32_t move_words;   /* legal or not */
    uint32_t last_move_line;
    uint32_t last_tag_line;
    uint32_t hidden_line; /* of a ; comment with moves in it, after which no move has come */
    uint32_t variation_depth;
    uint32_t variation_line;

    /* Only kept while the moves are checked. */
    bool has_moves;
    bool says_black;      /* "..." stands before the next move */
    bool follows_novelty; /* a lone N does */
    bool has_number_offset;
    int number;        /* that stands before the next move, or 0 */
    int number_offset; /* a game from a FEN may count its moves from anywhere */
} chess_progress_t;

typedef struct {
    uint32_t offset; /* of the next byte that the reader wants */
    chess_read_error_t error;
    union {
        chess_record_t record;
        game_txt_parser_t json; /* private, and done with before there is a record */
    };

    /* Private. */
    chess_read_mode_t mode;
    chess_lex_t lex;
    uint32_t line;
    chess_file_place_t bracket; /* that opened the comment or the tag being read */
    uint8_t previous_byte;
    bool found_text;
    bool found_game;
    bool follows_label;   /* the last word of prose ended in a colon */
    bool tag_is_waiting;  /* the token ended one game, and begins the next */
    bool word_is_waiting; /* likewise */
    chess_decoder_t decoder;
    chess_languages_t languages;
    chess_token_t token;
    chess_progress_t game;
} chess_reader_t;

/* `place` is CHESS_FILE_START, or the place of a game from an earlier reading. */
void chess_reader_start(chess_reader_t *reader, chess_read_mode_t mode, chess_file_place_t place);

/* Takes the bytes of the file from `reader->offset` on, and stops at the end of a game, so some
 * may be left over. A `size` of 0 is the end of the file: repeat it until CHESS_READ_END. */
chess_read_t chess_reader_feed(chess_reader_t *reader, const void *bytes, size_t size);

#endif
