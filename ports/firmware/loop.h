/* loop.h - the main loop, which every board shares. */
#ifndef PORTS_FIRMWARE_LOOP_H
#define PORTS_FIRMWARE_LOOP_H

#include <stdint.h>

/* Counted since the start. */
typedef struct {
    uint32_t frames; /* fewer than the ticks if the loop fell behind */
    uint32_t slices; /* of a game's thinking */
    uint32_t worst_update_cycles, worst_draw_cycles;
    uint32_t worst_panel_bytes;
    uint32_t worst_dropped_items; /* that a full display list left out of a frame */
} loop_stats_t;

_Noreturn void loop_run(void);

#endif
