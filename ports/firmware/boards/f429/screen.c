#include "screen.h"

#include <string.h>

#include "drivers/common/memory_test.h"
#include "drivers/cortex/core.h"
#include "drivers/parts/ili9341.h"
#include "drivers/stm32/dma2d.h"
#include "drivers/stm32/f4/sdram.h"
#include "drivers/stm32/f4/spi_panel.h"
#include "drivers/stm32/ltdc.h"
#include "kit/base/maths.h"
#include "pins.h"
#include "ports/firmware/boards/f4_family/family.h"

enum { WIDTH = ILI9341_LONG_SIDE_PX, HEIGHT = ILI9341_SHORT_SIDE_PX, PIXEL_CLOCK_MHZ = 6 };
enum { FRAME_BYTES = WIDTH * HEIGHT * sizeof(uint16_t) };
enum { MEGABYTE = 1024 * 1024, SDRAM_BYTES = 8 * MEGABYTE, SDRAM_BANK_BYTES = SDRAM_BYTES / 4 };

/* Each in a bank of its own, so that drawing one does not close the row being scanned. */
static uint16_t *const frames[] = {(uint16_t *)SDRAM_START,
                                   (uint16_t *)(SDRAM_START + SDRAM_BANK_BYTES)};

ram_block_t screen_spare_sdram = {(void *)(SDRAM_START + SDRAM_BYTES - MEGABYTE), MEGABYTE};

static _Alignas(uint32_t) uint16_t strips[2][DISPLAY_STRIP_PIXELS];

/* At 90 MHz, and so at 84 too. */
static const sdram_chip_t is42s16400j = {
    .row_bits = 12,
    .column_bits = 8,
    .cas_latency = 3,
    .t_mrd = 2,
    .t_xsr = 7,
    .t_ras = 4,
    .t_rc = 7,
    .t_wr = 3,
    .t_rp = 2,
    .t_rcd = 2,
    .refresh_ms = 64,
};

/* 280 by 328 clocks: 65.3 scans a second. */
static const ltdc_config_t scan = {
    .regs = LTDC,
    .across = {.sync = 10, .back_porch = 20, .active = HEIGHT, .front_porch = 10},
    .down = {.sync = 2, .back_porch = 2, .active = WIDTH, .front_porch = 4},
    .line_extra_bytes = 3,
};

static const spi_panel_wiring_t panel_wiring = {
    .regs = SPI5, .select = PANEL_SELECT, .data_command = PANEL_DATA_COMMAND};

static const frame_hardware_t frame_hardware = {ltdc_show, ltdc_wait_shown, dma2d_copy, dma2d_wait};

/* Every wire, and every cell that the frames use. All 8 MB would take a second. */
static bool sdram_passes(void)
{
    /* An interrupted read of SDRAM can go wrong (erratum ES0206 2.3.4). */
    const uint32_t masked = core_mask();
    bool good = memory_test_wires((uint32_t *)SDRAM_START, SDRAM_BYTES / sizeof(uint32_t));
    core_unmask(masked);
    for (int i = 0; good && i < COUNT_OF(frames); i++) {
        good = check_ram(&(ram_block_t){frames[i], FRAME_BYTES}).verdict == SELF_TEST_PASSED;
    }
    return good;
}

const char *screen_start(frame_display_t *screen)
{
    if (!f4_rates.pll || !clock_start_pixels(PIXEL_CLOCK_MHZ)) {
        return "a PLL does not lock";
    }
    if (!sdram_start(&is42s16400j, f4_rates.core_hz)) {
        return "the SDRAM controller stays busy";
    }
    if (!sdram_passes()) {
        return "the SDRAM failed its test";
    }
    memset(frames[0], 0, FRAME_BYTES);
    memset(frames[1], 0, FRAME_BYTES);
    ltdc_start(&scan, frames[0]);
    dma2d_start(DMA2D, IRQ_DMA2D);
    if (!ili9341_start_rgb(spi_panel_start(&panel_wiring))) {
        return "the panel's SPI controller does not send";
    }
    gpio_write(panel_wiring.select, true);

    frame_display_init(screen, &(frame_display_config_t){.hardware = &frame_hardware,
                                                         .frames = {frames[0], frames[1]},
                                                         .strips = {strips[0], strips[1]},
                                                         .width = WIDTH,
                                                         .height = HEIGHT,
                                                         .portrait_panel = true});
    return NULL;
}
