#include "tools/assets/score_packer.h"

#include <stdlib.h>
#include <string.h>

#include "kit/audio/score.h"
#include "kit/base/maths.h"

enum { REPEAT_BYTES = 3, JUMP_BYTES = 4, TRIES_MAX = 2000, HASH_BITS = 16 };

/* One command as it is packed, and the plain ones that it stands for. */
typedef struct piece {
    const command_t *plain;
    size_t plain_count; /* 0 for a jump, which cannot be repeated */
    size_t offset;
    int nesting;
    const struct piece *earlier; /* the last one whose plain commands start alike */
} piece_t;

typedef struct {
    bytes_t bytes;
    piece_t *next;
    const piece_t *latest[1 << HASH_BITS];
} packer_t;

/* Pieces that follow each other. */
typedef struct {
    const piece_t *first;
    int count, nesting;
    size_t plain_count;
} run_t;

static int number_bytes(command_t command)
{
    const int byte = command & UINT8_MAX;

    if (byte == SCORE_SEEK || byte == SCORE_JUMP) {
        return 3;
    }
    if (byte == SCORE_PITCH || byte == SCORE_TEMPO ||
        (byte >= SCORE_REPEAT && byte < SCORE_LISTED_PITCH)) {
        return 2;
    }
    return byte == SCORE_START;
}

/* Of a command and the one after it. allocate leaves room for one after the last. */
static uint32_t hash_of(const command_t *plain)
{
    return (plain[0] * 40503u + plain[1]) * 2654435761u >> (32 - HASH_BITS);
}

static void add_piece(packer_t *packer, command_t command, piece_t piece)
{
    piece.offset = packer->bytes.size;
    if (piece.plain_count > 0) {
        piece.earlier = packer->latest[hash_of(piece.plain)];
        packer->latest[hash_of(piece.plain)] = packer->next;
    }
    *packer->next++ = piece;
    for (int i = 0; i <= number_bytes(command); i++) {
        bytes_add(&packer->bytes, command >> 8 * i & UINT8_MAX);
    }
}

static run_t run_from(const piece_t *first, const command_t *plain, const command_t *end)
{
    run_t run = {.first = first};

    /* The piece after the last is still all zeros, as a jump's count is. */
    for (const piece_t *piece = first; run.count < SCORE_REPEAT_MAX; piece++, run.count++) {
        if (piece->plain_count == 0 || piece->nesting == SCORE_NESTING_MAX ||
            piece->plain_count > (size_t)(end - plain) ||
            memcmp(piece->plain, plain, piece->plain_count * sizeof *plain) != 0) {
            break;
        }
        plain += piece->plain_count;
        run.plain_count += piece->plain_count;
        run.nesting = int_max(run.nesting, piece->nesting);
    }
    return run;
}

static run_t longest_run(const packer_t *packer, const command_t *plain, const command_t *end)
{
    const piece_t *piece = packer->latest[hash_of(plain)];
    run_t best = {0};

    for (int tries = 0; piece != NULL && tries < TRIES_MAX; piece = piece->earlier, tries++) {
        if (packer->bytes.size + REPEAT_BYTES - piece->offset > UINT16_MAX) {
            break;
        }
        const run_t run = run_from(piece, plain, end);
        if (run.plain_count > best.plain_count ||
            (run.plain_count == best.plain_count && run.nesting < best.nesting)) {
            best = run;
        }
    }
    return best;
}

static void pack(packer_t *packer, const command_t *plain, const command_t *end)
{
    while (plain < end) {
        const run_t run = longest_run(packer, plain, end);

        if (run.plain_count > REPEAT_BYTES) {
            const size_t distance = packer->bytes.size + REPEAT_BYTES - run.first->offset;

            add_piece(packer, command_of(SCORE_REPEAT + run.count - 1, (int)distance),
                      (piece_t){.plain = plain,
                                .plain_count = run.plain_count,
                                .nesting = run.nesting + 1});
            plain += run.plain_count;
        } else {
            add_piece(packer, *plain, (piece_t){.plain = plain, .plain_count = 1});
            plain++;
        }
    }
}

bytes_t score_pack(track_t *tracks, int count)
{
    packer_t *packer = allocate(1, sizeof *packer);
    piece_t *pieces =
        allocate((size_t)(tracks[count - 1].end - tracks[0].first + count), sizeof *pieces);

    packer->next = pieces;
    for (track_t *track = tracks; track < tracks + count; track++) {
        track->offset = packer->bytes.size;
        pack(packer, track->first, track->loop);

        const size_t loop_offset = packer->bytes.size;
        pack(packer, track->loop, track->end);
        add_piece(packer,
                  command_of(SCORE_JUMP, (int)(packer->bytes.size + JUMP_BYTES - loop_offset)),
                  (piece_t){0});
    }
    const bytes_t bytes = packer->bytes;
    free(pieces);
    free(packer);
    return bytes;
}
