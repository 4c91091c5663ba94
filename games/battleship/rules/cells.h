/* cells.h - the sea's hundred cells, counted along the rows from A1, and sets of them. */
#ifndef GAMES_BATTLESHIP_RULES_CELLS_H
#define GAMES_BATTLESHIP_RULES_CELLS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SEA_SIDE = 10,
    SEA_CELLS = SEA_SIDE * SEA_SIDE,
    NO_CELL = -1,
    CELL_NAME_BYTES = sizeof "J10",
    CELLS_PER_WORD = 64,
};

#define SEA_COLUMN_NAMES "ABCDEFGHIJ"

static inline int cell_at(int column, int row)
{
    return row * SEA_SIDE + column;
}

static inline int cell_column(int cell)
{
    return cell % SEA_SIDE;
}

static inline int cell_row(int cell)
{
    return cell / SEA_SIDE;
}

/* Writes a name such as "B7", and returns `out`. */
char *battleship_cell_name(int cell, char out[CELL_NAME_BYTES]);

/* A bit for each cell. All zeros is the empty set. */
typedef struct {
    uint64_t low, high;
} cells_t;

static inline cells_t cells_only(int cell)
{
    const uint64_t bit = (uint64_t)1 << (unsigned)cell % CELLS_PER_WORD;

    return cell < CELLS_PER_WORD ? (cells_t){bit, 0} : (cells_t){0, bit};
}

static inline cells_t cells_union(cells_t a, cells_t b)
{
    return (cells_t){a.low | b.low, a.high | b.high};
}

static inline cells_t cells_without(cells_t a, cells_t b)
{
    return (cells_t){a.low & ~b.low, a.high & ~b.high};
}

static inline bool cells_empty(cells_t cells)
{
    return (cells.low | cells.high) == 0;
}

static inline bool cells_meet(cells_t a, cells_t b)
{
    return ((a.low & b.low) | (a.high & b.high)) != 0;
}

static inline bool cells_within(cells_t part, cells_t whole)
{
    return cells_empty(cells_without(part, whole));
}

static inline bool cells_has(cells_t cells, int cell)
{
    return cells_meet(cells, cells_only(cell));
}

static inline void cells_add(cells_t *cells, int cell)
{
    *cells = cells_union(*cells, cells_only(cell));
}

/* The set of just the first cell, or the empty set. */
static inline cells_t cells_first(cells_t cells)
{
    return cells.low ? (cells_t){cells.low & -cells.low, 0}
                     : (cells_t){0, cells.high & -cells.high};
}

int battleship_cells_count(cells_t cells);

#endif
