#include "games/battleship/rules/cells.h"

#include "kit/base/text.h"

char *battleship_cell_name(int cell, char out[CELL_NAME_BYTES])
{
    return text_format(out, CELL_NAME_BYTES, "%c%d", SEA_COLUMN_NAMES[cell_column(cell)],
                       cell_row(cell) + 1);
}

int battleship_cells_count(cells_t cells)
{
    return __builtin_popcountll(cells.low) + __builtin_popcountll(cells.high);
}
