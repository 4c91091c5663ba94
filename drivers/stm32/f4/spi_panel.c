#include "drivers/stm32/f4/spi_panel.h"

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"

enum { SET_UP_DIVIDER = 16, BYTE_TIMEOUT_US = 1000, PIXELS_TIMEOUT_MS = 250 };

static const spi_panel_wiring_t *link;
static uint32_t control; /* CR1 for bytes, without SPE */
static bool sending_pixels;

void spi_panel_set_divider(uint32_t divider)
{
    /* Without SSM and SSI the controller would see itself selected, and stop being the master. */
    control =
        SPI_CR1_MSTR | SPI_CR1_SSM | SPI_CR1_SSI | FIELD(SPI_CR1_BR, __builtin_ctz(divider) - 1);
}

/* Rate and frame size may change only while the controller is idle and disabled. SCK is not
 * driven meanwhile, so its pin needs a pull-down. */
static void set_control(uint32_t wanted)
{
    spi_regs_t *spi = link->regs;
    const uint32_t current = spi->CR1;
    if (current != (wanted | SPI_CR1_SPE)) {
        spi->CR1 = current & ~SPI_CR1_SPE;
        spi->CR1 = wanted;
        spi->CR1 = wanted | SPI_CR1_SPE;
    }
}

static bool wait_for_room(void)
{
    return wait_for(&link->regs->SR, SPI_SR_TXE, SPI_SR_TXE, BYTE_TIMEOUT_US);
}

/* The panel reads D/C with a byte's last bit, so no wire may move until that has left. */
static bool drain(void)
{
    return wait_for_room() && wait_for(&link->regs->SR, SPI_SR_BSY, 0, BYTE_TIMEOUT_US);
}

static bool send_bytes(const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!wait_for_room()) {
            return false;
        }
        link->regs->DR = bytes[i];
    }
    return drain();
}

static bool finish(void *context)
{
    (void)context;
    if (!sending_pixels) {
        return true;
    }
    /* When the DMA is done, two frames are still on their way out. */
    const bool sent = dma_wait(&link->dma, PIXELS_TIMEOUT_MS) && drain();
    sending_pixels = false;
    return sent;
}

static bool command(void *context, uint8_t code, const uint8_t *arguments, size_t count)
{
    bool good = finish(context);
    /* Deselecting restarts the panel's count of bits, so a glitch spoils one window at most. */
    gpio_write(link->select, true);
    set_control(control);
    gpio_write(link->data_command, false);
    gpio_write(link->select, false);
    good &= send_bytes(&code, 1);
    gpio_write(link->data_command, true);
    return good && (count == 0 || send_bytes(arguments, count));
}

static bool send_pixels(void *context, const uint16_t *pixels, size_t count)
{
    (void)context;
    const bool good = !sending_pixels || dma_wait(&link->dma, PIXELS_TIMEOUT_MS);
    set_control(control | SPI_CR1_DFF);
    /* The stream must be running before the controller asks it for data (AN4031). */
    link->regs->CR2 = 0;
    dma_send(&link->dma, &link->regs->DR, pixels, count);
    link->regs->CR2 = SPI_CR2_TXDMAEN;
    sending_pixels = true;
    return good;
}

/* It only wakes dma_wait. */
void spi_panel_interrupt(void)
{
    dma_take_flags(&link->dma);
}

const panel_bus_t *spi_panel_start(const spi_panel_wiring_t *wiring)
{
    static const panel_bus_t bus = {
        .command = command, .send_pixels = send_pixels, .finish = finish, .sleep_ms = sleep_ms};
    link = wiring;
    spi_panel_set_divider(SET_UP_DIVIDER);
    if (link->dma.regs) {
        core_enable_interrupt(link->dma.irq, PRIORITY_DEVICE);
    }
    return &bus;
}
