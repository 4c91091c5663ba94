#include "games/asteroids/scores.h"

#include "kit/base/pack.h"

enum { RECORD_VERSION = 1 };

static const uint8_t record_keys[MODE_COUNT] = {[MODE_CLASSIC] = 1, [MODE_ENDLESS] = 2};

int asteroids_scores_add(scores_t *scores, int score)
{
    int row = scores->count;

    while (row > 0 && scores->entries[row - 1].score < score) {
        row--;
    }
    if (score <= 0 || row == SCORES_MAX) {
        return SCORES_UNRANKED;
    }
    scores->count = int_min(scores->count + 1, SCORES_MAX);
    for (int i = scores->count - 1; i > row; i--) {
        scores->entries[i] = scores->entries[i - 1];
    }
    scores->entries[row] = (score_entry_t){scores->last_initials, score};
    return row;
}

void asteroids_scores_sign(scores_t *scores, int row, initials_t initials)
{
    scores->entries[row].initials = initials;
    scores->last_initials = initials;
}

size_t asteroids_scores_pack(const scores_t *scores, uint8_t bytes[SCORES_RECORD_BYTES_MAX])
{
    pack_t pack = {.bytes = bytes, .capacity = SCORES_RECORD_BYTES_MAX};

    pack_bytes(&pack, scores->last_initials.letters, INITIALS_LENGTH);
    pack_number(&pack, (uint32_t)scores->count, 1);
    for (int i = 0; i < scores->count; i++) {
        pack_bytes(&pack, scores->entries[i].initials.letters, INITIALS_LENGTH);
        pack_number(&pack, (uint32_t)scores->entries[i].score, SCORE_BYTES);
    }
    return pack.size;
}

static initials_t unpack_initials(unpack_t *unpack)
{
    initials_t initials = {0};

    for (int i = 0; i < INITIALS_LENGTH; i++) {
        const char letter = (char)unpack_number(unpack, 1, 'Z');

        unpack->failed = unpack->failed || (letter < 'A' && letter != INITIALS_BLANK);
        initials.letters[i] = letter;
    }
    return initials;
}

bool asteroids_scores_unpack(scores_t *scores, const uint8_t *bytes, size_t size)
{
    unpack_t unpack = {.bytes = bytes, .size = size};
    scores_t read = {.last_initials = unpack_initials(&unpack)};
    uint32_t ceiling = WORLD_SCORE_MAX;

    read.count = (int)unpack_number(&unpack, 1, SCORES_MAX);
    for (int i = 0; i < read.count; i++) {
        read.entries[i].initials = unpack_initials(&unpack);
        ceiling = unpack_number(&unpack, SCORE_BYTES, ceiling);
        read.entries[i].score = (int)ceiling;
    }
    if (!unpack_finished(&unpack) || ceiling == 0) {
        return false;
    }
    *scores = read;
    return true;
}

scores_t asteroids_scores_load(const saves_t *saves, game_mode_t mode)
{
    scores_t scores = {.last_initials = {{INITIALS_BLANK, INITIALS_BLANK, INITIALS_BLANK}}};
    uint8_t bytes[SCORES_RECORD_BYTES_MAX];
    saves_record_t record;

    if (saves_read(saves, record_keys[mode], bytes, sizeof bytes, &record) &&
        record.version == RECORD_VERSION) {
        asteroids_scores_unpack(&scores, bytes, record.size);
    }
    return scores;
}

void asteroids_scores_save(const scores_t *scores, const saves_t *saves, game_mode_t mode)
{
    uint8_t bytes[SCORES_RECORD_BYTES_MAX];

    /* The console tells the player when a save fails. */
    saves_write(saves, record_keys[mode], RECORD_VERSION, bytes,
                asteroids_scores_pack(scores, bytes));
}
