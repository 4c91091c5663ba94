/* A record is the level, the lantern and the ticks, and then two bytes for each mark: how far
 * it is to the right of the one before, and its height. */
#include "games/wick/run.h"

enum { VERSION = 1, TICKS_BYTES = 2, HEADER_BYTES = 2 + TICKS_BYTES };
enum { RECORD_BYTES = HEADER_BYTES + 2 * TRAIL_MARKS };

static int mark_count(const run_t *run)
{
    return int_min((run->ticks + TRAIL_TICKS - 1) / TRAIL_TICKS, TRAIL_MARKS);
}

/* A step must fit a byte, so the ghost flies back to a lantern rather than leaping there. */
void wick_run_tick(run_t *run, mark_t place)
{
    const int index = run->ticks / TRAIL_TICKS;

    if (run->ticks % TRAIL_TICKS == 0 && index < TRAIL_MARKS) {
        const int before = index > 0 ? run->trail[index - 1].x : 0;

        run->trail[index].x = before + int_clamp(place.x - before, INT8_MIN, INT8_MAX);
        run->trail[index].y = int_clamp(place.y, 0, UINT8_MAX);
    }
    run->ticks = int_min(run->ticks + 1, RUN_TICKS_MAX);
}

bool wick_run_place(const run_t *run, int ticks, mark_t *place)
{
    const int index = ticks / TRAIL_TICKS, step = ticks % TRAIL_TICKS;

    if (index + 1 >= mark_count(run)) {
        return false;
    }
    const mark_t from = run->trail[index], to = run->trail[index + 1];
    *place = (mark_t){ease(EASE_LINEAR, from.x, to.x, step, TRAIL_TICKS),
                      ease(EASE_LINEAR, from.y, to.y, step, TRAIL_TICKS)};
    return true;
}

void wick_run_save(const run_t *run, const saves_t *saves, int key)
{
    uint8_t bytes[RECORD_BYTES];
    pack_t pack = {.bytes = bytes, .capacity = sizeof bytes};

    pack_number(&pack, run->level, 1);
    pack_number(&pack, run->lantern, 1);
    pack_number(&pack, run->ticks, TICKS_BYTES);
    for (int i = 0, x = 0; i < mark_count(run); x = run->trail[i++].x) {
        pack_number(&pack, (uint8_t)(run->trail[i].x - x), 1);
        pack_number(&pack, run->trail[i].y, 1);
    }
    saves_write(saves, key, VERSION, bytes, pack.size);
}

bool wick_run_load(run_t *run, const saves_t *saves, int key)
{
    uint8_t bytes[RECORD_BYTES];
    saves_record_t record;
    const bool is_read =
        saves_read(saves, key, bytes, sizeof bytes, &record) && record.version == VERSION;
    unpack_t unpack = {.bytes = bytes, .size = is_read ? record.size : 0};

    run->level = unpack_number(&unpack, 1, LEVEL_COUNT - 1);
    run->lantern = unpack_number(&unpack, 1, ACTORS_MAX - 1);
    run->ticks = unpack_number(&unpack, TICKS_BYTES, RUN_TICKS_MAX);
    for (int i = 0, x = 0; i < mark_count(run); i++) {
        x += (int8_t)unpack_number(&unpack, 1, UINT8_MAX);
        run->trail[i] = (mark_t){(int16_t)x, (int16_t)unpack_number(&unpack, 1, UINT8_MAX)};
    }
    if (!unpack_finished(&unpack)) {
        *run = (run_t){0};
    }
    return unpack_finished(&unpack);
}

void wick_run_save_start(int level, const saves_t *saves)
{
    const uint8_t bytes[HEADER_BYTES] = {level};

    if (level < LEVEL_COUNT) {
        saves_write(saves, GAME_KEY_PROGRESS, VERSION, bytes, sizeof bytes);
    } else {
        saves_remove(saves, GAME_KEY_PROGRESS, VERSION);
    }
}
