/* tearing_flash.h - a flash that shows what a power cut would leave at each of its steps. A step
 * is the programming of one word or the erase of one sector. It fails the test if the log breaks
 * a rule of the chip. */
#ifndef TESTS_SAVES_TEARING_FLASH_H
#define TESTS_SAVES_TEARING_FLASH_H

#include "kit/base/random.h"
#include "kit/storage/ram_flash.h"

enum { TEARING_WORD_BYTES_MIN = 4, TEARING_SECTORS_MAX = 32, TEARING_BOARDS = 3 };
enum { TEARING_ERASE_POLLS = 3 };

typedef struct {
    uint32_t offset;
    const uint8_t *word; /* NULL for an erase */
} flash_step_t;

typedef struct tearing_flash {
    flash_t flash;
    void (*before_step)(struct tearing_flash *chip, flash_step_t step);
    void *context;
    bool forbids_erase;
    bool is_worn_out;    /* it reports success and changes nothing */
    uint32_t busy_polls; /* until an erase beside play has ended */
    uint32_t waits;      /* for such an erase */
    uint32_t erases[TEARING_SECTORS_MAX];
    uint8_t word_states[FLASH_SAVE_BYTES / TEARING_WORD_BYTES_MIN];
    uint8_t bytes[FLASH_SAVE_BYTES];
} tearing_flash_t;

extern const char *const tearing_board_names[TEARING_BOARDS];

/* A new chip with a board's word size and sectors to an area, scaled to `size_bytes`. */
void tearing_flash_open(tearing_flash_t *chip, int board, uint32_t size_bytes);

/* As the F429 does from the start. */
void tearing_flash_erase_beside_play(tearing_flash_t *chip);

void tearing_flash_copy(const tearing_flash_t *chip, tearing_flash_t *copy);

/* Whether any of these bytes lie where an erase never finished. */
bool tearing_flash_is_weak(const tearing_flash_t *chip, uint32_t offset, uint32_t size);

/* Makes *after what `chip` would be if the power failed in the middle of `step`. */
void tearing_flash_cut(const tearing_flash_t *chip, flash_step_t step, random_t *random,
                       tearing_flash_t *after);

#endif
