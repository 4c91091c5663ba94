/* game_txt.h - GAME.TXT, the JSON save of TouchGFX-Chess: a board and the side to move.
 * To read a file, use reader.h, which calls the parser here. */
#ifndef CHESS_GAME_TXT_H
#define CHESS_GAME_TXT_H

#define JSMN_HEADER
#include <jsmn.h>

#include "games/chess/rules/position.h"
#include "kit/base/text.h"

/* A full board is 861 bytes and 197 tokens; set out a value to a line, it is 164 lines. */
enum { GAME_TXT_BYTES_MAX = 1280, GAME_TXT_TOKENS_MAX = 216 };

/* Starts with `length` 0. */
typedef struct {
    size_t length;
    char text[GAME_TXT_BYTES_MAX];
    jsmntok_t tokens[GAME_TXT_TOKENS_MAX];
} game_txt_parser_t;

/* Castling rights, en passant and the counters have no place in the format. */
void chess_game_txt_write(const text_sink_t *sink, const chess_position_t *position);

/* Takes the next character, with each line's end as '\n'. Indentation is not kept. */
void chess_game_txt_add(game_txt_parser_t *parser, char character);

/* Returns NULL, or why the text is refused. Adds to *line the lines that come before the fault. */
const char *chess_game_txt_parse(game_txt_parser_t *parser, chess_position_t *position,
                                 uint32_t *line);

#endif
