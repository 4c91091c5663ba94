/* cache.h - turns both caches on, with the MPU keeping them away from what DMA shares. */
#ifndef DRIVERS_STM32_H7_CACHE_H
#define DRIVERS_STM32_H7_CACHE_H

#include <stdint.h>

/* A block's size is a power of two, and its start a multiple of that. */
typedef struct {
    uint32_t start, bytes;
} memory_block_t;

typedef struct {
    memory_block_t dma_ram;   /* frame buffers, and the card's buffer */
    memory_block_t sound_ram; /* the sound's ring */
    memory_block_t saves;     /* see internal_flash.h */
} uncached_blocks_t;

/* Takes MPU regions 0 to 6. Call it while the MPU is still off, and before the blocks are first
 * used. */
void cache_start(const uncached_blocks_t *uncached);

#endif
