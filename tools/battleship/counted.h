/* counted.h - one hard gun and one fleet, behind calls that take only numbers. */
#ifndef TOOLS_BATTLESHIP_COUNTED_H
#define TOOLS_BATTLESHIP_COUNTED_H

#include <stdbool.h>
#include <stdint.h>

/* `layout` is a layout_t. */
void counted_lay_fleet(int layout, uint32_t seed);
void counted_start(uint32_t seed);
/* One slice; false once the gun is ready. */
bool counted_think(void);
/* Answers the gun's shot; false once the fleet is sunk. */
bool counted_fire(void);
void counted_learn(void);

#endif
