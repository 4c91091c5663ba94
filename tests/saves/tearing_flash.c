#include "tests/saves/tearing_flash.h"

#include <assert.h>
#include <string.h>

#include "tests/support/test.h"

enum { ERASED = 0xFF, ECC_WORD_BYTES = 16 };

typedef enum {
    WORD_ERASED,
    WORD_WRITTEN,
    WORD_TORN,       /* may read as anything, erased included */
    WORD_UNREADABLE, /* its error correction has failed */
    WORD_WEAK,       /* its erase never finished, so it would not keep data */
} word_state_t;

const char *const tearing_board_names[TEARING_BOARDS] = {"f407", "f429", "h7b3"};

static bool has_ecc(const tearing_flash_t *chip)
{
    return chip->flash.has_ecc;
}

static void wait_until_free(tearing_flash_t *chip)
{
    chip->waits += chip->busy_polls > 0;
    chip->busy_polls = 0;
}

static bool read_bytes(void *context, uint32_t offset, void *out, uint32_t size)
{
    tearing_flash_t *chip = context;
    const uint32_t first = offset / ECC_WORD_BYTES;

    wait_until_free(chip);
    assert(size > 0 && offset + size <= chip->flash.size_bytes);
    memcpy(out, chip->bytes + offset, size);
    return !has_ecc(chip) || memchr(chip->word_states + first, WORD_UNREADABLE,
                                    (offset + size - 1) / ECC_WORD_BYTES - first + 1) == NULL;
}

static bool program_words(void *context, uint32_t offset, const void *data, uint32_t size)
{
    tearing_flash_t *chip = context;
    const uint32_t word_bytes = chip->flash.word_bytes;

    wait_until_free(chip);
    assert_true(offset + size <= chip->flash.size_bytes);
    assert_true(offset % word_bytes == 0 && size % word_bytes == 0);
    for (uint32_t at = offset; at < offset + size && !chip->is_worn_out; at += word_bytes) {
        const uint8_t *word = (const uint8_t *)data + (at - offset);
        uint8_t *state = &chip->word_states[at / word_bytes];

        assert_true(*state == WORD_ERASED || *state == WORD_TORN);
        if (chip->before_step != NULL) {
            chip->before_step(chip, (flash_step_t){at, word});
        }
        *state = *state == WORD_TORN && has_ecc(chip) ? WORD_UNREADABLE : WORD_WRITTEN;
        for (uint32_t i = 0; i < word_bytes; i++) {
            chip->bytes[at + i] &= word[i];
        }
    }
    return true;
}

static bool erase_sector(void *context, uint32_t offset)
{
    tearing_flash_t *chip = context;
    const flash_t *flash = &chip->flash;

    assert_true(offset < flash->size_bytes && offset % flash->sector_bytes == 0);
    wait_until_free(chip);
    assert_false(chip->forbids_erase);
    if (chip->before_step != NULL) {
        chip->before_step(chip, (flash_step_t){offset, NULL});
    }
    chip->erases[offset / flash->sector_bytes]++;
    memset(chip->bytes + offset, ERASED, flash->sector_bytes);
    memset(chip->word_states + offset / flash->word_bytes, WORD_ERASED,
           flash->sector_bytes / flash->word_bytes);
    return true;
}

/* A cut finds the sector as it would find any other, so the erase is done at once, and only the
 * answer is held back. */
static bool begin_erase(void *context, uint32_t offset)
{
    tearing_flash_t *chip = context;

    erase_sector(chip, offset);
    chip->busy_polls = TEARING_ERASE_POLLS;
    return true;
}

static bool is_erasing(void *context)
{
    tearing_flash_t *chip = context;

    chip->busy_polls -= chip->busy_polls > 0;
    return chip->busy_polls > 0;
}

static bool finish_erase(void *context)
{
    tearing_flash_t *chip = context;

    wait_until_free(chip);
    return !chip->is_worn_out;
}

void tearing_flash_erase_beside_play(tearing_flash_t *chip)
{
    chip->flash.begin_erase = begin_erase;
    chip->flash.is_erasing = is_erasing;
    chip->flash.finish_erase = finish_erase;
}

void tearing_flash_open(tearing_flash_t *chip, int board, uint32_t size_bytes)
{
    const bool is_h7 = strcmp(tearing_board_names[board], "h7b3") == 0;

    memset(chip, 0, sizeof *chip);
    memset(chip->bytes, ERASED, size_bytes);
    chip->flash = (flash_t){
        .context = chip,
        .size_bytes = size_bytes,
        .sector_bytes = size_bytes / (is_h7 ? TEARING_SECTORS_MAX : 2),
        .word_bytes = is_h7 ? ECC_WORD_BYTES : TEARING_WORD_BYTES_MIN,
        .erase_stalls = strcmp(tearing_board_names[board], "f407") == 0,
        .has_ecc = is_h7,
        .read = read_bytes,
        .program = program_words,
        .erase = erase_sector,
    };
    if (strcmp(tearing_board_names[board], "f429") == 0) {
        tearing_flash_erase_beside_play(chip);
    }
}

/* None, some or all of the word's bits have changed. */
static void tear_word(tearing_flash_t *chip, flash_step_t step, random_t *random)
{
    const uint32_t progress = random_below(random, 4);
    const bool unreadable = has_ecc(chip) && random_below(random, 2) == 0;

    assert(chip->flash.word_bytes > 0);
    for (uint32_t i = 0; i < chip->flash.word_bytes; i++) {
        const uint32_t left_alone =
            progress == 0 ? ERASED : (progress == 1 ? 0 : random_next(random));
        chip->bytes[step.offset + i] &= step.word[i] | left_alone;
    }
    chip->word_states[step.offset / chip->flash.word_bytes] =
        unreadable ? WORD_UNREADABLE : WORD_TORN;
}

static void tear_sector(tearing_flash_t *chip, uint32_t offset, random_t *random)
{
    enum { LOOKS_ERASED, FRONT_ERASED, NOISE, A_FEW_WORDS_LEFT, A_FEW_WORDS_HIT, KINDS, FEW = 50 };
    const uint32_t kind = random_below(random, KINDS);
    const uint32_t front = offset + random_below(random, chip->flash.sector_bytes);
    const uint32_t word_bytes = chip->flash.word_bytes;

    assert(word_bytes > 0);
    for (uint32_t at = offset; at < offset + chip->flash.sector_bytes; at += word_bytes) {
        const bool is_one_of_few = random_below(random, FEW) == 0;
        const bool erased = kind == LOOKS_ERASED || (kind == FRONT_ERASED && at < front) ||
                            (kind == A_FEW_WORDS_LEFT && !is_one_of_few);
        const bool noisy = kind == NOISE || (kind == A_FEW_WORDS_HIT && is_one_of_few);

        for (uint32_t i = 0; i < word_bytes; i++) {
            chip->bytes[at + i] |= erased ? ERASED : (noisy ? random_next(random) : 0);
        }
        if (erased || noisy) {
            chip->word_states[at / word_bytes] =
                noisy && has_ecc(chip) ? WORD_UNREADABLE : WORD_WEAK;
        }
    }
}

void tearing_flash_copy(const tearing_flash_t *chip, tearing_flash_t *copy)
{
    copy->flash = chip->flash;
    copy->flash.context = copy;
    copy->before_step = NULL;
    copy->forbids_erase = false;
    copy->busy_polls = 0;
    memcpy(copy->bytes, chip->bytes, chip->flash.size_bytes);
    memcpy(copy->word_states, chip->word_states, chip->flash.size_bytes / chip->flash.word_bytes);
}

bool tearing_flash_is_weak(const tearing_flash_t *chip, uint32_t offset, uint32_t size)
{
    return memchr(chip->word_states + offset / chip->flash.word_bytes, WORD_WEAK,
                  size / chip->flash.word_bytes) != NULL;
}

void tearing_flash_cut(const tearing_flash_t *chip, flash_step_t step, random_t *random,
                       tearing_flash_t *after)
{
    tearing_flash_copy(chip, after);
    if (step.word != NULL) {
        tear_word(after, step, random);
    } else {
        tear_sector(after, step.offset, random);
    }
}
