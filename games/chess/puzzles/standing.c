#include "games/chess/puzzles/standing.h"

#include <string.h>

#include "kit/base/maths.h"
#include "kit/base/pack.h"

enum { VERSION = 1, RECORD_BYTES_MAX = 512 /* room for the marks of a larger set */ };
enum { RATING_MIN = 100, RATING_MAX = 3500, SPREAD = 100, SEEN_COST = 2 * RATING_MAX };

static size_t seen_bytes(void)
{
    return ((size_t)chess_set_count(chess_set()) + 7) / 8;
}

void chess_standing_load(chess_standing_t *standing, const saves_t *saves)
{
    uint8_t bytes[RECORD_BYTES_MAX];
    saves_record_t record;
    const bool exists =
        saves_read(saves, STANDING_KEY, bytes, sizeof bytes, &record) && record.version == VERSION;
    unpack_t in = {.bytes = bytes, .size = exists ? record.size : 0};

    *standing = (chess_standing_t){.rating = (int)unpack_number(&in, 2, RATING_MAX)};
    standing->tried = (int)unpack_number(&in, 2, UINT16_MAX);
    standing->solved = (int)unpack_number(&in, 2, (uint32_t)standing->tried);
    /* Another set's numbers mean nothing in this one, but the rating still does. */
    if (unpack_number(&in, 4, UINT32_MAX) == chess_set_name(chess_set())) {
        standing->waiting = (int)unpack_number(&in, 2, (uint32_t)chess_set_count(chess_set()));
        unpack_bytes(&in, standing->seen, seen_bytes());
    }
    if (in.failed) {
        *standing = (chess_standing_t){.rating = STANDING_FIRST_RATING};
    }
}

static void store(const chess_standing_t *standing, const saves_t *saves)
{
    uint8_t bytes[sizeof *standing];
    pack_t out = {.bytes = bytes, .capacity = sizeof bytes};

    pack_number(&out, (uint32_t)standing->rating, 2);
    pack_number(&out, (uint32_t)standing->tried, 2);
    pack_number(&out, (uint32_t)standing->solved, 2);
    pack_number(&out, chess_set_name(chess_set()), 4);
    pack_number(&out, (uint32_t)standing->waiting, 2);
    pack_bytes(&out, standing->seen, seen_bytes());
    saves_write(saves, STANDING_KEY, VERSION, bytes, out.size);
}

static bool has_seen(const chess_standing_t *standing, int index)
{
    return standing->seen[index / 8] >> index % 8 & 1;
}

int chess_standing_fresh(const chess_standing_t *standing, unsigned themes)
{
    int count = 0;

    for (int i = chess_set_count(chess_set()); i-- > 0;) {
        count += !has_seen(standing, i) && (themes & ~chess_set_head(chess_set(), i).themes) == 0;
    }
    return count;
}

int chess_standing_deal(chess_standing_t *standing, game_io_t *io, unsigned themes)
{
    const int count = chess_set_count(chess_set());
    const int first = (int)random_below(&io->random, (uint32_t)count);
    const int wanted = standing->rating + random_between(&io->random, -SPREAD, SPREAD);
    int best = 0, least = INT32_MAX;

    if (themes == 0 && standing->waiting > 0) {
        return standing->waiting - 1;
    }
    /* Practice must not give away the puzzle that waits. */
    for (int step = 0; step < count; step++) {
        const int i = (first + step) % count;
        const chess_set_head_t head = chess_set_head(chess_set(), i);
        const int cost = has_seen(standing, i) ? SEEN_COST : int_abs(head.rating - wanted);

        if (cost < least && (themes & ~head.themes) == 0 && i + 1 != standing->waiting) {
            best = i;
            least = cost;
        }
    }
    if (themes == 0) {
        if (least == SEEN_COST) {
            memset(standing->seen, 0, sizeof standing->seen);
        }
        standing->waiting = best + 1;
    }
    standing->seen[best / 8] |= (uint8_t)(1 << best % 8);
    saves_make_room(&io->saves);
    store(standing, &io->saves);
    return best;
}

/* Elo's curve: in 1000 tries, how often a player solves a puzzle that is `lead` points below. */
static int expected_in_1000(int lead)
{
    enum { STEP = 100 };
    static const int16_t curve[] = {500, 640, 760, 849, 909, 947, 969, 983, 990};
    const int size = int_min(int_abs(lead), STEP * (COUNT_OF(curve) - 1) - 1), at = size / STEP;
    const int better = curve[at] + (curve[at + 1] - curve[at]) * (size % STEP) / STEP;

    return lead >= 0 ? better : 1000 - better;
}

int chess_standing_settle(chess_standing_t *standing, const saves_t *saves, bool is_solved)
{
    /* A newcomer's rating moves fast, so that it soon finds its place. */
    enum { FIRST_STAKE = 200, STAKE_DROP = 10, LAST_STAKE = 32 };
    const int stake = int_max(FIRST_STAKE - STAKE_DROP * standing->tried, LAST_STAKE);
    const int before = standing->rating;
    const int lead = before - chess_set_head(chess_set(), standing->waiting - 1).rating;
    const int surprise = expected_in_1000(is_solved ? -lead : lead);
    const int points = (stake * surprise + 500) / 1000;

    standing->rating = int_clamp(before + (is_solved ? points : -points), RATING_MIN, RATING_MAX);
    if (standing->tried < UINT16_MAX) {
        standing->tried++;
        standing->solved += is_solved;
    }
    standing->waiting = 0;
    store(standing, saves);
    return standing->rating - before;
}
