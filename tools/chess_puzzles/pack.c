/* Writes the set that games/chess/puzzles/set.h describes. */
#include "kit/base/pack.h"

#include "games/chess/puzzles/set.h"
#include "games/chess/rules/moves.h"
#include "kit/base/crc32.h"
#include "tools/chess_puzzles/candidate.h"
#include "tools/chess_puzzles/commands.h"
#include "tools/chess_puzzles/line.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHOICES_MAX = CHESS_SQUARES + PUZZLE_PLIES_MAX + 6,
    SET_BYTES_MAX = SET_HEADS_AT + SET_PUZZLES_MAX * (SET_HEAD_BYTES + SET_BODY_BYTES_MAX)
};

/* The values of a byte that stand for the way that a choice went. */
typedef struct {
    int first, chance;
} share_t;

static int content_of(const chess_puzzle_t *puzzle, int square)
{
    const chess_colour_t player = chess_opponent(puzzle->start.side);
    const chess_piece_t piece = puzzle->start.board[chess_square_for(player, square)];

    return piece != CHESS_EMPTY ? (piece ^ (int)player) - CHESS_FIRST_PIECE + 1 : 0;
}

/* Whatever occurs gets one chance, and each further one goes where it saves the most. */
static void weigh_square(uint8_t *chances, const candidate_t *all, int count, int square)
{
    int seen[SET_CONTENTS] = {0}, given = 0;

    for (int i = 0; i < count; i++) {
        seen[content_of(&all[i].puzzle, square)]++;
    }
    for (int content = 0; content < SET_CONTENTS; content++) {
        chances[content] = seen[content] > 0;
        given += chances[content];
    }
    for (; given < SET_CHANCES; given++) {
        int best = chances[0] == UINT8_MAX;
        for (int content = 1; content < SET_CONTENTS; content++) {
            if (chances[content] < UINT8_MAX &&
                seen[content] * (2 * chances[best] + 1) > seen[best] * (2 * chances[content] + 1)) {
                best = content;
            }
        }
        chances[best]++;
    }
}

static share_t even_share(int way, int ways)
{
    return (share_t){way * (SET_CHANCES / ways), SET_CHANCES / ways};
}

static int list_choices(const uint8_t *set, const chess_puzzle_t *puzzle, share_t *shares)
{
    int count = 0;

    shares[count++] = even_share((int)chess_opponent(puzzle->start.side), 2);
    for (int square = 0; square < CHESS_SQUARES; square++) {
        const uint8_t *chances = set + SET_CHANCES_AT + square * SET_CONTENTS;
        share_t share = {0, chances[content_of(puzzle, square)]};
        for (int content = 0; content < content_of(puzzle, square); content++) {
            share.first += chances[content];
        }
        shares[count++] = share;
    }
    for (int rights = chess_possible_castling(puzzle->start.board); rights != 0;
         rights &= rights - 1) {
        shares[count++] = even_share((puzzle->start.castling & rights & -rights) != 0, 2);
    }
    shares[count++] = even_share(puzzle->ply_count / 2 - 1, PUZZLE_MOVES_MAX);
    for (int ply = 0; ply < puzzle->ply_count; ply++) {
        const chess_position_t position = line_position(puzzle, ply);
        chess_move_t moves[CHESS_MAX_MOVES];
        const int legal = chess_legal_moves(&position, moves);
        shares[count++] = even_share(chess_set_move_rank(moves, legal, puzzle->line[ply]), legal);
    }
    return count;
}

/* The choice that is put in last comes out first. Returns the body's size. */
static int pack_body(const uint8_t *set, const chess_puzzle_t *puzzle, pack_t *out)
{
    share_t shares[CHOICES_MAX];
    uint8_t number[CHOICES_MAX + 1] = {0};
    int size = CHOICES_MAX;

    for (int choice = list_choices(set, puzzle, shares); choice-- > 0;) {
        int rest = 0;
        for (int i = CHOICES_MAX; i-- > 0;) {
            rest = rest << 8 | number[i];
            number[i + 1] = (uint8_t)(rest / shares[choice].chance);
            rest %= shares[choice].chance;
        }
        number[0] = (uint8_t)(shares[choice].first + rest);
    }
    while (size > 0 && number[size - 1] == 0) {
        size--;
    }
    if (size > SET_BODY_BYTES_MAX) {
        lab_fail("a puzzle takes %d bytes, and only %d fit", size, SET_BODY_BYTES_MAX);
    }
    pack_bytes(out, number, (size_t)size);
    return size;
}

static int by_rating(const void *first, const void *second)
{
    const candidate_t *a = first, *b = second;

    return a->puzzle.rating != b->puzzle.rating ? a->puzzle.rating - b->puzzle.rating
           : a->game != b->game                 ? a->game - b->game
                                                : a->puzzle.line[1] - b->puzzle.line[1];
}

static void read_back(const uint8_t *set, const candidate_t *all, int count)
{
    for (int i = 0; i < count; i++) {
        const chess_puzzle_t *given = &all[i].puzzle;
        chess_puzzle_t read;

        chess_set_unpack(set, i, &read);
        if (read.start.key != given->start.key || read.rating != given->rating ||
            read.themes != given->themes || memcmp(read.line, given->line, sizeof read.line) != 0) {
            lab_fail("the puzzle from game %d does not read back as it was", all[i].game);
        }
    }
}

static void run(const lab_command_t *given)
{
    const char *path = lab_text(given, "--out");
    int count = 0;
    candidate_t *all = candidate_read_all(lab_text(given, "--puzzles"), &count);

    if (count == 0 || count > SET_PUZZLES_MAX) {
        lab_fail("a set has 1 to %d puzzles, not %d", SET_PUZZLES_MAX, count);
    }
    uint8_t *set = lab_allocate(1, SET_BYTES_MAX);
    pack_t start = {set, SET_BYTES_MAX, 0, false}, heads = start, bodies = start;
    heads.size = SET_HEADS_AT;
    bodies.size = SET_HEADS_AT + (size_t)count * SET_HEAD_BYTES;
    qsort(all, (size_t)count, sizeof *all, by_rating);
    for (int square = 0; square < CHESS_SQUARES; square++) {
        weigh_square(set + SET_CHANCES_AT + square * SET_CONTENTS, all, count, square);
    }
    for (int i = 0; i < count; i++) {
        const chess_puzzle_t *puzzle = &all[i].puzzle;
        const uint32_t about =
            puzzle->themes << SET_RATING_BITS | (uint32_t)(puzzle->rating / SET_RATING_STEP);
        pack_number(&heads, about << SET_SIZE_BITS | (uint32_t)pack_body(set, puzzle, &bodies),
                    SET_HEAD_BYTES);
    }
    pack_number(&start, (uint32_t)count, SET_NAME_AT);
    pack_number(&start, crc32_add(0, set + SET_CHANCES_AT, bodies.size - SET_CHANCES_AT),
                SET_CHANCES_AT - SET_NAME_AT);
    read_back(set, all, count);

    FILE *file = lab_open(path, "wb");
    fwrite(set, 1, bodies.size, file);
    lab_close(file, path);
    printf("%d puzzles in %zu bytes\n", count, bodies.size);
    free(set);
    free(all);
}

const lab_command_t lab_puzzles_pack = {
    "puzzles-pack",
    "pack the chosen puzzles for flash",
    run,
    {{"--puzzles", NULL, "from puzzles-choose"}, {"--out", NULL, "the set"}}};
