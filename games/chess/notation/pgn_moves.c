#include "games/chess/notation/pgn_moves.h"

#include <string.h>

#include "games/chess/notation/pgn_tag.h"
#include "kit/base/maths.h"

enum { QUOTED_BYTES_MAX = 24, DOTS_FOR_BLACK = 3 };

static void note_fault(chess_reader_t *reader, uint32_t line, const char *quoted, const char *cause)
{
    reader->error.line = line;
    text_format(reader->error.cause, sizeof reader->error.cause,
                quoted[0] != '\0' ? "\"%.*s\" %s" : "%.*s%s", QUOTED_BYTES_MAX, quoted, cause);
    for (char *at = reader->error.cause; *at != '\0'; at++) {
        *at = *at < ' ' || *at > '~' ? '?' : *at;
    }
}

void chess_pgn_fail(chess_reader_t *reader, uint32_t line, const char *quoted, const char *cause)
{
    if (!reader->game.has_failed) {
        reader->game.has_failed = true;
        note_fault(reader, line, quoted, cause);
    }
}

void chess_pgn_end_moves(chess_reader_t *reader)
{
    if (!pgn_checks_moves(reader) || !reader->game.has_moves) {
        return;
    }
    const chess_reading_t reading = chess_languages_settle(&reader->languages, &reader->record);

    reader->game.has_moves = false;
    reader->game.has_failed = reading == CHESS_READING_NONE;
    if (reading == CHESS_READING_SEVERAL) {
        chess_pgn_fail(reader, reader->game.last_move_line, "",
                       "the piece letters fit more than one language; use K, Q, R, B and N");
    }
}

/* A record holds only legal moves, so the game starts afresh from the position after a pass. */
static void play_pass(chess_reader_t *reader, const char *text)
{
    chess_record_t *record = &reader->record;
    const chess_position_t *before = &record->end;

    chess_pgn_end_moves(reader);
    chess_setup_t setup = {
        .side = chess_opponent(before->side),
        .castling = before->castling,
        .en_passant = CHESS_NO_SQUARE,
        .halfmove_clock = (uint16_t)int_min(before->halfmove_clock + 1, CHESS_MAX_COUNTER),
        .move_number = (uint16_t)int_min(before->move_number + before->side, CHESS_MAX_COUNTER),
    };

    memcpy(setup.board, before->board, sizeof setup.board);
    if (chess_position_build(&record->start, &setup) != CHESS_POSITION_OK) {
        chess_pgn_fail(reader, reader->line, text, "is illegal: a side in check cannot pass");
    }
    record->end = record->start;
    record->move_count = 0;
    chess_tags_remove(&record->tags, "PlyCount");
}

static const char *side_of(const chess_position_t *position)
{
    return position->side == CHESS_WHITE ? "White" : "Black";
}

static void play_move(chess_reader_t *reader, const pgn_word_t *word)
{
    static const char *const causes[] = {
        [CHESS_SAN_NOT_A_MOVE] = "is not a move",
        [CHESS_SAN_ILLEGAL] = "is illegal",
        [CHESS_SAN_AMBIGUOUS] = "is ambiguous",
        [CHESS_SAN_NO_PROMOTION] = "does not say what the pawn becomes",
    };
    chess_record_t *record = &reader->record;
    const char *side = side_of(&record->end);
    const int number = record->end.move_number;
    char cause[CHESS_READ_CAUSE_BYTES];

    if (record->move_count == CHESS_RECORD_PLIES_MAX) {
        chess_pgn_fail(reader, reader->line, "",
                       text_format(cause, sizeof cause,
                                   "the game is longer than the limit of %d plies",
                                   CHESS_RECORD_PLIES_MAX));
        return;
    }
    if (!reader->game.has_moves) {
        reader->game.has_moves = true;
        chess_languages_begin(&reader->languages, &record->end);
    }
    const chess_san_error_t error =
        chess_languages_play(&reader->languages, record, word->text, word->is_figurine);
    if (error != CHESS_SAN_OK) {
        note_fault(
            reader, reader->line, word->text,
            text_format(cause, sizeof cause, "%s (%s's move %d)", causes[error], side, number));
    }
    reader->game.has_failed = reader->languages.alive == 0;
}

static void check_number(chess_reader_t *reader, const char *text)
{
    chess_progress_t *game = &reader->game;
    const chess_position_t *position = &reader->record.end;
    char cause[CHESS_READ_CAUSE_BYTES];

    if (game->number > 0 && !game->has_number_offset && (game->tags_seen >> PGN_TAG_FEN & 1)) {
        game->has_number_offset = true;
        game->number_offset = game->number - position->move_number;
    }
    const int due = position->move_number + game->number_offset;
    const bool is_counted = game->number > 0 && position->move_number < CHESS_MAX_COUNTER;

    if ((is_counted && game->number > due) || (game->says_black && position->side == CHESS_WHITE)) {
        chess_pgn_fail(reader, reader->line, text,
                       text_format(cause, sizeof cause, "comes too soon: %s's move %d is missing",
                                   side_of(position), due));
    } else if (is_counted && game->number < due) {
        chess_pgn_fail(reader, reader->line, text,
                       text_format(cause, sizeof cause, "is numbered %d, but move %d is due",
                                   game->number, due));
    }
    game->number = 0;
    game->says_black = false;
}

/* In "Nf3 N c6", the N may mark a novelty or be a knight that came apart from its square. */
static void check_novelty(chess_reader_t *reader, const char *text)
{
    char joined[2 * CHESS_SAN_SIZE];
    chess_move_t move;

    if (chess_san_parse(&reader->record.end, text_format(joined, sizeof joined, "N%s", text),
                        &move) == CHESS_SAN_OK) {
        chess_pgn_fail(reader, reader->line, text,
                       "after a lone N may be a knight's or a pawn's move");
    }
}

void chess_pgn_follow(chess_reader_t *reader, const pgn_word_t *word)
{
    chess_progress_t *game = &reader->game;

    if (!pgn_checks_moves(reader)) {
        return;
    }
    if (word->number > 0) {
        game->number = word->number;
        game->says_black = false;
    }
    if (game->follows_novelty && word->number == 0 && word->kind == PGN_WORD_OTHER) {
        check_novelty(reader, word->text);
    }
    game->follows_novelty = word->kind == PGN_WORD_REMARK && text_equal(word->text, "N");
    game->says_black |= word->dots >= DOTS_FOR_BLACK && game->number > 0;
    if (word->kind != PGN_WORD_OTHER && word->kind != PGN_WORD_PASS) {
        return;
    }
    check_number(reader, word->text);
    if (game->has_failed) {
        return;
    }
    if (word->kind == PGN_WORD_PASS) {
        play_pass(reader, word->text);
    } else {
        play_move(reader, word);
    }
}
