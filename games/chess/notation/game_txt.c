#include "games/chess/notation/game_txt.h"

#include <string.h>

#include "kit/base/maths.h"

/* The file's numbers for pieces. It lists the squares as FEN does, from a8. */
static const chess_type_t types[] = {CHESS_PAWN,   CHESS_ROOK,  CHESS_KNIGHT,
                                     CHESS_BISHOP, CHESS_QUEEN, CHESS_KING};

static const char too_large[] = "the JSON holds more than a board of 64 squares and 32 pieces";

typedef struct {
    const char *text;
    const jsmntok_t *tokens_end;
    int fault_at; /* in the text */
} json_t;

void chess_game_txt_write(const text_sink_t *sink, const chess_position_t *position)
{
    for (int i = 0; i < CHESS_SQUARES; i++) {
        const chess_piece_t piece = position->board[i ^ CHESS_FLIP_RANK];

        text_print(sink, i == 0 ? "{\"board\":[" : ",");
        if (piece == CHESS_EMPTY) {
            text_print(sink, "null");
        }
        for (int type = 0; type < COUNT_OF(types); type++) {
            if (types[type] == chess_piece_type(piece)) {
                text_print(sink, "{\"type\":%d,\"color\":%d}", type,
                           (int)chess_piece_colour(piece));
            }
        }
    }
    text_print(sink, "],\"currentPlayer\":%d}", position->side);
}

void chess_game_txt_add(game_txt_parser_t *parser, char character)
{
    if (((unsigned char)character > ' ' || character == '\n') &&
        parser->length < GAME_TXT_BYTES_MAX) {
        parser->text[parser->length++] = character;
    }
}

static bool token_is(const json_t *json, const jsmntok_t *token, jsmntype_t type, const char *text)
{
    const size_t length = strlen(text);
    return token->type == type && (size_t)(token->end - token->start) == length &&
           memcmp(json->text + token->start, text, length) == 0;
}

/* The token after `token` and all that it contains. */
static const jsmntok_t *after(const json_t *json, const jsmntok_t *token)
{
    const jsmntok_t *next = token + 1;
    while (next < json->tokens_end && next->start < token->end) {
        next++;
    }
    return next;
}

/* NULL if `object` has no such member, or is no object. */
static const jsmntok_t *member(const json_t *json, const jsmntok_t *object, const char *name)
{
    const jsmntok_t *end = object->type == JSMN_OBJECT ? after(json, object) : object;

    for (const jsmntok_t *key = object + 1; key + 1 < end; key = after(json, key + 1)) {
        if (token_is(json, key, JSMN_STRING, name)) {
            return key + 1;
        }
    }
    return NULL;
}

/* The token's value if it is a digit below `limit`, otherwise -1. */
static int digit_below(const json_t *json, const jsmntok_t *token, int limit)
{
    if (token == NULL || token->type != JSMN_PRIMITIVE || token->end - token->start != 1) {
        return -1;
    }
    const int value = json->text[token->start] - '0';
    return value >= 0 && value < limit ? value : -1;
}

static const char *read_board(json_t *json, const jsmntok_t *board, chess_setup_t *setup)
{
    if (board == NULL || board->type != JSMN_ARRAY) {
        return "the JSON has no \"board\" list";
    }
    const jsmntok_t *end = after(json, board);
    const jsmntok_t *square = board + 1;
    int count = 0;

    for (; square < end && count < CHESS_SQUARES; square = after(json, square), count++) {
        const int type = digit_below(json, member(json, square, "type"), COUNT_OF(types));
        const int colour = digit_below(json, member(json, square, "color"), 2);
        if (type >= 0 && colour >= 0) {
            setup->board[count ^ CHESS_FLIP_RANK] = chess_piece(colour, types[type]);
        } else if (!token_is(json, square, JSMN_PRIMITIVE, "null")) {
            json->fault_at = square->start;
            return "a square is neither null nor a piece of type 0 to 5 and color 0 or 1";
        }
    }
    return count == CHESS_SQUARES && square == end ? NULL : "the board does not have 64 squares";
}

static const char *read_position(json_t *json, const jsmntok_t *root, chess_position_t *position)
{
    const jsmntok_t *player = member(json, root, "currentPlayer");
    const int side = player == NULL ? CHESS_WHITE : digit_below(json, player, 2);
    chess_setup_t setup = {.en_passant = CHESS_NO_SQUARE};

    if (after(json, root) != json->tokens_end) {
        json->fault_at = after(json, root)->start;
        return "other text follows the JSON";
    }
    const char *cause = read_board(json, member(json, root, "board"), &setup);
    if (cause != NULL) {
        return cause;
    }
    if (player != NULL && side < 0) {
        json->fault_at = player->start;
        return "\"currentPlayer\" is neither 0 nor 1";
    }
    setup.side = (chess_colour_t)side;
    setup.castling = chess_possible_castling(setup.board);
    const chess_position_error_t error = chess_position_build(position, &setup);
    return error == CHESS_POSITION_OK ? NULL : chess_position_error_text(error);
}

const char *chess_game_txt_parse(game_txt_parser_t *parser, chess_position_t *position,
                                 uint32_t *line)
{
    jsmn_parser jsmn;
    const char *cause = "the JSON is malformed";

    jsmn_init(&jsmn);
    const int count =
        jsmn_parse(&jsmn, parser->text, parser->length, parser->tokens, GAME_TXT_TOKENS_MAX);
    json_t json = {.text = parser->text,
                   .tokens_end = parser->tokens + int_max(count, 0),
                   .fault_at = count > 0 ? 0 : (int)jsmn.pos};

    if (count > 0) {
        cause = read_position(&json, parser->tokens, position);
    } else if (count == JSMN_ERROR_NOMEM || parser->length == GAME_TXT_BYTES_MAX) {
        cause = too_large;
    } else if (count == JSMN_ERROR_PART) {
        cause = "the file is cut off";
    }
    for (int i = 0; i < json.fault_at; i++) {
        *line += parser->text[i] == '\n';
    }
    return cause;
}
