/* repeat.h - lets the compiler fill a const table from a formula, so that it lies in flash. */
#ifndef CHESS_REPEAT_H
#define CHESS_REPEAT_H

#define REPEAT_8(ENTRY, row, n)                                                                    \
    ENTRY(row, (n)), ENTRY(row, (n) + 1), ENTRY(row, (n) + 2), ENTRY(row, (n) + 3),                \
        ENTRY(row, (n) + 4), ENTRY(row, (n) + 5), ENTRY(row, (n) + 6), ENTRY(row, (n) + 7)

/* ENTRY(row, 0), ..., ENTRY(row, 63) */
#define REPEAT_64(ENTRY, row)                                                                      \
    REPEAT_8(ENTRY, row, 0), REPEAT_8(ENTRY, row, 8), REPEAT_8(ENTRY, row, 16),                    \
        REPEAT_8(ENTRY, row, 24), REPEAT_8(ENTRY, row, 32), REPEAT_8(ENTRY, row, 40),              \
        REPEAT_8(ENTRY, row, 48), REPEAT_8(ENTRY, row, 56)

#define ROW_OF_64(ENTRY, row)                                                                      \
    {                                                                                              \
        REPEAT_64(ENTRY, row)                                                                      \
    }

#endif
