/* slot.h - the file "card" of the scratch folder, in a slot that counts and can be emptied. */
#ifndef TESTS_STORAGE_SLOT_H
#define TESTS_STORAGE_SLOT_H

#include <sys/types.h>

#include "kit/storage/fat/fat.h"
#include "tests/storage/scratch.h"

enum { SLOT_NEVER = -1 };

typedef struct {
    int descriptor;
    int steps_left; /* until the card is pulled: sectors written, and reads if they count */
    bool counts_reads;
    int reads, writes;
    int longest_slice; /* the most reads and writes in one brief call */
    int32_t true_slice_work;
    fat_t fat;
    files_t files;
} slot_t;

extern slot_t slot;

/* A cmocka set-up. The scratch folder gets files named empty, small, sector, old, new and large. */
int slot_set_up(void **state);

/* Its slices are as short as can be, so that every call is interrupted wherever it may be. */
void slot_insert(void);

void slot_patch(off_t offset, uint32_t value, size_t width);
uint32_t slot_peek(off_t offset, size_t width);

/* A save gives that cause, and writes nothing. */
void slot_assert_no_save(const char *path, files_status_t cause);

/* Saves "new" to a copy of the card "before", and pulls it after so many steps. The old or the new
 * file must then be there; *is_new says which. Returns false if the save got through first. */
bool slot_cut_a_save(const char *path, const char *old, int steps, bool counts_reads, bool *is_new);

#endif
