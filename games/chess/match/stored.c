#include "games/chess/match/stored.h"

#include <assert.h>
#include <string.h>

#include "games/chess/engine/engine.h"
#include "games/chess/rules/moves.h"
#include "kit/base/text.h"

/* Tags have two forms. The short one is the six values of the roster, and the first release knows
 * no other. The long one begins with a length that the short one cannot have. */
enum { SHORT_VALUE_BYTES = 48, LONG_FORM = 0xFF };

static void pack_text(pack_t *pack, const char *text, int capacity)
{
    const uint32_t length = (uint32_t)text_whole_bytes(text, capacity - 1);

    pack_number(pack, length, 1);
    pack_bytes(pack, text, length);
}

static void unpack_text(unpack_t *unpack, char *text, uint32_t capacity)
{
    const uint32_t length = unpack_number(unpack, 1, capacity - 1);

    unpack_bytes(unpack, text, length);
    text[unpack->failed ? 0 : length] = '\0';
}

static void pack_roster(pack_t *pack, const pgn_tags_t *tags)
{
    for (int i = 0; i < PGN_ROSTER_TAGS; i++) {
        pack_text(pack, chess_tags_get(tags, chess_roster_tags[i]), SHORT_VALUE_BYTES);
    }
}

static void pack_tags(pack_t *pack, const pgn_tags_t *tags)
{
    bool is_short = true;

    for (const char *name = NULL; is_short && (name = chess_tags_next(tags, name)) != NULL;) {
        is_short =
            chess_tags_is_roster(name) && strlen(chess_tags_value_of(name)) < SHORT_VALUE_BYTES;
    }
    if (is_short) {
        pack_roster(pack, tags);
    } else {
        pack_number(pack, LONG_FORM, 1);
        pack_number(pack, tags->size, 2);
        pack_bytes(pack, tags->text, tags->size);
    }
}

static void unpack_tags(unpack_t *unpack, pgn_tags_t *tags)
{
    char value[SHORT_VALUE_BYTES];

    if (unpack->used < unpack->size && unpack->bytes[unpack->used] == LONG_FORM) {
        unpack->used++;
        tags->size = (uint16_t)unpack_number(unpack, 2, PGN_TAGS_BYTES);
        unpack_bytes(unpack, tags->text, tags->size);
        unpack->failed |= !chess_tags_are_sound(tags);
        return;
    }
    for (int i = 0; i < PGN_ROSTER_TAGS; i++) {
        unpack_text(unpack, value, sizeof value);
        if (value[0] != '\0') {
            chess_tags_set(tags, chess_roster_tags[i], value);
        }
    }
}

void chess_stored_shorten_tags(pgn_tags_t *tags)
{
    uint8_t bytes[PGN_ROSTER_TAGS * SHORT_VALUE_BYTES];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    pack_roster(&pack, tags);
    tags->size = 0;
    tags->is_cut = false;
    unpack_tags(&(unpack_t){.bytes = bytes, .size = pack.size}, tags);
}

size_t chess_stored_pack(const chess_match_t *match, uint8_t flags, uint8_t out[STORED_BYTES_MAX])
{
    pack_t pack = {.bytes = out, .capacity = STORED_BYTES_MAX};
    char fen[CHESS_FEN_SIZE];

    pack_number(&pack, match->terms.computer, 1);
    pack_number(&pack, match->terms.level, 1);
    pack_number(&pack, match->terms.minutes, 1);
    pack_number(&pack, match->terms.increment_s, 1);
    pack_number(&pack, match->clock_ticks[CHESS_WHITE], 4);
    pack_number(&pack, match->clock_ticks[CHESS_BLACK], 4);
    pack_number(&pack, flags, 1);
    pack_number(&pack, match->ending, 1);
    pack_number(&pack, match->tags.result, 1);
    pack_number(&pack, (uint32_t)match->ply_count, 2);

    chess_fen_write(chess_match_start(match), fen);
    pack_text(&pack, strcmp(fen, CHESS_START_FEN) == 0 ? "" : fen, sizeof fen);
    pack_tags(&pack, &match->tags);
    for (int ply = 0; ply < match->ply_count; ply++) {
        pack_number(&pack, match->moves[ply], 2);
    }
    assert(!pack.failed);
    return pack.size;
}

static bool unpack_head(unpack_t *unpack, chess_stored_head_t *head)
{
    chess_terms_t *terms = &head->terms;

    terms->computer = (uint8_t)unpack_number(unpack, 1, MATCH_NOBODY);
    terms->level = (uint8_t)unpack_number(unpack, 1, CHESS_MAX_LEVEL);
    terms->minutes = (uint8_t)unpack_number(unpack, 1, UINT8_MAX);
    terms->increment_s = (uint8_t)unpack_number(unpack, 1, terms->minutes > 0 ? UINT8_MAX : 0);
    head->clock_ticks[CHESS_WHITE] = unpack_number(unpack, 4, MATCH_CLOCK_TICKS_MAX);
    head->clock_ticks[CHESS_BLACK] = unpack_number(unpack, 4, MATCH_CLOCK_TICKS_MAX);
    head->flags = (uint8_t)unpack_number(unpack, 1, STORED_TURNED | STORED_KEPT);
    head->ending = (chess_ending_t)unpack_number(unpack, 1, MATCH_ENDINGS - 1);
    head->result = (pgn_result_t)unpack_number(unpack, 1, PGN_DRAWN);
    head->ply_count = (int)unpack_number(unpack, 2, MATCH_PLIES_MAX);
    return !unpack->failed && terms->level >= CHESS_MIN_LEVEL;
}

bool chess_stored_peek(const uint8_t *bytes, size_t size, chess_stored_head_t *head,
                       pgn_tags_t *tags)
{
    unpack_t unpack = {.bytes = bytes, .size = size};
    char fen[CHESS_FEN_SIZE];
    const bool has_head = unpack_head(&unpack, head);

    tags->size = 0;
    unpack_text(&unpack, fen, sizeof fen);
    unpack_tags(&unpack, tags);
    return has_head && !unpack.failed;
}

static bool unpack_moves(unpack_t *unpack, const chess_stored_head_t *head, chess_match_t *match)
{
    char fen[CHESS_FEN_SIZE];
    chess_position_t start;

    unpack_text(unpack, fen, sizeof fen);
    if (chess_fen_parse(&start, fen[0] != '\0' ? fen : CHESS_START_FEN, NULL) !=
        CHESS_POSITION_OK) {
        return false;
    }
    chess_match_begin(match, head->terms, &start);
    unpack_tags(unpack, &match->tags);
    for (int ply = 0; ply < head->ply_count; ply++) {
        const chess_move_t move = (chess_move_t)unpack_number(unpack, 2, UINT16_MAX);
        if (!chess_is_legal(&match->now.position, move)) {
            return false;
        }
        chess_match_add(match, move);
    }
    chess_match_judge(match);
    return unpack_finished(unpack);
}

static bool ending_is_possible(const chess_stored_head_t *head, const chess_match_t *judged)
{
    const bool could_go_on = !chess_match_is_over(judged);

    switch (head->ending) {
    case MATCH_RESIGNATION:
        return could_go_on && (head->result == PGN_WHITE_WON || head->result == PGN_BLACK_WON);
    case MATCH_AGREEMENT:
        return could_go_on && head->result == PGN_DRAWN;
    case MATCH_TIME:
        return could_go_on && chess_match_is_timed(judged) &&
               head->result == chess_match_result_on_time(judged);
    case MATCH_AS_RECORDED:
        return judged->ending != MATCH_CHECKMATE && judged->ending != MATCH_STALEMATE &&
               head->result != PGN_UNFINISHED;
    default:
        return head->ending == judged->ending && head->result == judged->tags.result;
    }
}

static bool clocks_are_possible(const chess_stored_head_t *head, chess_colour_t to_move)
{
    return head->terms.minutes == 0 ||
           ((head->clock_ticks[to_move] == 0) == (head->ending == MATCH_TIME) &&
            head->clock_ticks[chess_opponent(to_move)] > 0);
}

bool chess_stored_unpack(const uint8_t *bytes, size_t size, chess_match_t *match, uint8_t *flags)
{
    unpack_t unpack = {.bytes = bytes, .size = size};
    chess_stored_head_t head;

    if (!unpack_head(&unpack, &head) || !unpack_moves(&unpack, &head, match) ||
        !ending_is_possible(&head, match) ||
        !clocks_are_possible(&head, match->now.position.side)) {
        return false;
    }
    memcpy(match->clock_ticks, head.clock_ticks, sizeof head.clock_ticks);
    chess_match_end(match, head.ending, head.result);
    *flags = head.flags;
    return true;
}
