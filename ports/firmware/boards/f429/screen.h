/* screen.h - the F429 board's picture: SDRAM, the LTDC that scans it, and the panel. */
#ifndef PORTS_FIRMWARE_BOARDS_F429_SCREEN_H
#define PORTS_FIRMWARE_BOARDS_F429_SCREEN_H

#include "drivers/common/frame_display.h"
#include "ports/firmware/checks.h"

/* A megabyte of SDRAM that the frames do not use, for the self-test. */
extern ram_block_t screen_spare_sdram;

/* Returns NULL, or what failed. No pixel is written before the SDRAM has passed its test. */
const char *screen_start(frame_display_t *screen);

#endif
