#include "drivers/stm32/h7/cache.h"

#include "drivers/cortex/core.h"

/* Where regions overlap, the higher number decides. */
enum {
    REGION_EXTERNAL_LOW,
    REGION_EXTERNAL_MIDDLE,
    REGION_EXTERNAL_HIGH,
    REGION_NULL,
    REGION_DMA_RAM,
    REGION_SOUND_RAM,
    REGION_SAVES
};

#define NO_ACCESS 0u
#define STRONGLY_ORDERED (ARM_MPU_AP_FULL << MPU_RASR_AP_Pos)
#define NORMAL_UNCACHED (ARM_MPU_AP_FULL << MPU_RASR_AP_Pos | 1u << MPU_RASR_TEX_Pos)

static void set_region(uint32_t number, uint32_t start, uint32_t bytes, uint32_t attributes)
{
    const uint32_t size_field = (uint32_t)__builtin_ctz(bytes) - 1;
    MPU->RNR = number;
    MPU->RBAR = start;
    MPU->RASR =
        MPU_RASR_XN_Msk | attributes | size_field << MPU_RASR_SIZE_Pos | MPU_RASR_ENABLE_Msk;
}

void cache_start(const uncached_blocks_t *uncached)
{
    /* The core reads ahead, even at addresses that the program never asks for, and hangs if that
     * reaches an external memory whose controller is off. So 0x60000000 to 0xDFFFFFFF is fenced
     * off, by plain regions: one with subregions makes every access slow to emulate. */
    const uint32_t half_gigabyte = 0x20000000;
    /* Address 0 is RAM on this chip, where a null pointer would go unnoticed. */
    const uint32_t below_flash_bytes = 0x08000000;

    set_region(REGION_EXTERNAL_LOW, 0x60000000, half_gigabyte, NO_ACCESS);
    set_region(REGION_EXTERNAL_MIDDLE, 0x80000000, 2 * half_gigabyte, NO_ACCESS);
    set_region(REGION_EXTERNAL_HIGH, 0xC0000000, half_gigabyte, NO_ACCESS);
    set_region(REGION_NULL, 0, below_flash_bytes, NO_ACCESS);
    set_region(REGION_DMA_RAM, uncached->dma_ram.start, uncached->dma_ram.bytes, NORMAL_UNCACHED);
    set_region(REGION_SOUND_RAM, uncached->sound_ram.start, uncached->sound_ram.bytes,
               NORMAL_UNCACHED);
    set_region(REGION_SAVES, uncached->saves.start, uncached->saves.bytes, STRONGLY_ORDERED);
    MPU->CTRL = MPU_CTRL_PRIVDEFENA_Msk | MPU_CTRL_ENABLE_Msk;

    /* These begin with the barriers that a change of the MPU needs. */
    SCB_EnableICache();
    SCB_EnableDCache();
}
