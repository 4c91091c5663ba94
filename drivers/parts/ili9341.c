#include "drivers/parts/ili9341.h"

enum {
    SOFTWARE_RESET = 0x01,
    SLEEP_OUT = 0x11,
    GAMMA_CURVE = 0x26,
    DISPLAY_ON = 0x29,
    COLUMN_RANGE = 0x2A,
    ROW_RANGE = 0x2B,
    MEMORY_WRITE = 0x2C,
    SCROLL_AREA = 0x33,
    MEMORY_ORDER = 0x36,
    SCROLL_START = 0x37,
    PIXEL_FORMAT = 0x3A,
    RGB_SIGNALS = 0xB0,
    FRAME_RATE = 0xB1,
    DISPLAY_FUNCTION = 0xB6,
    POWER_1 = 0xC0,
    POWER_2 = 0xC1,
    VCOM_1 = 0xC5,
    VCOM_2 = 0xC7,
    UNDOCUMENTED_CA = 0xCA,
    POWER_A = 0xCB,
    POWER_B = 0xCF,
    POSITIVE_GAMMA = 0xE0,
    NEGATIVE_GAMMA = 0xE1,
    DRIVER_TIMING_A = 0xE8,
    DRIVER_TIMING_B = 0xEA,
    POWER_ON_SEQUENCE = 0xED,
    THREE_GAMMA = 0xF2,
    INTERFACE_CONTROL = 0xF6,
    PUMP_RATIO = 0xF7,
};

/* The argument of MEMORY_ORDER. */
enum {
    FLIP_ROWS = 0x80,
    FLIP_COLUMNS = 0x40,
    SWAP_AXES = 0x20,
    BLUE_FIRST = 0x08,
    LANDSCAPE = FLIP_ROWS | FLIP_COLUMNS | SWAP_AXES | BLUE_FIRST,
    LANDSCAPE_TURNED = SWAP_AXES | BLUE_FIRST,
    PORTRAIT = FLIP_ROWS | FLIP_COLUMNS | BLUE_FIRST,
};

enum { SIXTEEN_BITS = 0x55 };

typedef struct {
    uint8_t command;
    uint8_t count;
    uint8_t arguments[15];
    uint8_t then_wait_ms;
} step_t;

#define SEND(name, ...)                                                                            \
    {                                                                                              \
        .command = (name), .count = sizeof(uint8_t[]){__VA_ARGS__}, .arguments = { __VA_ARGS__ }   \
    }

/* Power, timing and gamma values belong to the glass. These suit the common SPI modules. */
static const step_t serial_steps[] = {
    {.command = SOFTWARE_RESET, .then_wait_ms = 120},
    SEND(POWER_A, 0x39, 0x2C, 0x00, 0x34, 0x02),
    SEND(POWER_B, 0x00, 0xC1, 0x30),
    SEND(DRIVER_TIMING_A, 0x85, 0x00, 0x78),
    SEND(DRIVER_TIMING_B, 0x00, 0x00),
    SEND(POWER_ON_SEQUENCE, 0x64, 0x03, 0x12, 0x81),
    SEND(PUMP_RATIO, 0x20),
    SEND(POWER_1, 0x23),
    SEND(POWER_2, 0x10),
    SEND(VCOM_1, 0x3E, 0x28),
    SEND(VCOM_2, 0x86),
    SEND(MEMORY_ORDER, LANDSCAPE),
    SEND(PIXEL_FORMAT, SIXTEEN_BITS),
    SEND(FRAME_RATE, 0x00, 0x18),
    SEND(DISPLAY_FUNCTION, 0x08, 0x82, 0x27),
    SEND(THREE_GAMMA, 0x00),
    SEND(GAMMA_CURVE, 0x01),
    SEND(POSITIVE_GAMMA, 0x0F, 0x31, 0x2B, 0x0C, 0x0E, 0x08, 0x4E, 0xF1, 0x37, 0x07, 0x10, 0x03,
         0x0E, 0x09, 0x00),
    SEND(NEGATIVE_GAMMA, 0x00, 0x0E, 0x14, 0x03, 0x11, 0x07, 0x31, 0xC1, 0x48, 0x08, 0x0F, 0x0C,
         0x31, 0x36, 0x0F),
    {.command = SLEEP_OUT, .then_wait_ms = 120},
};

/* ST's values for the panel on the STM32F429I-DISC1. */
static const step_t rgb_steps[] = {
    SEND(UNDOCUMENTED_CA, 0xC3, 0x08, 0x50),
    SEND(POWER_B, 0x00, 0xC1, 0x30),
    SEND(POWER_ON_SEQUENCE, 0x64, 0x03, 0x12, 0x81),
    SEND(DRIVER_TIMING_A, 0x85, 0x00, 0x78),
    SEND(POWER_A, 0x39, 0x2C, 0x00, 0x34, 0x02),
    SEND(PUMP_RATIO, 0x20),
    SEND(DRIVER_TIMING_B, 0x00, 0x00),
    SEND(FRAME_RATE, 0x00, 0x1B),
    SEND(DISPLAY_FUNCTION, 0x0A, 0xA2),
    SEND(POWER_1, 0x10),
    SEND(POWER_2, 0x10),
    SEND(VCOM_1, 0x45, 0x15),
    SEND(VCOM_2, 0x90),
    SEND(MEMORY_ORDER, PORTRAIT),
    SEND(THREE_GAMMA, 0x00),
    SEND(RGB_SIGNALS, 0xC2), /* data enable mode, sampled on the falling edge */
    SEND(DISPLAY_FUNCTION, 0x0A, 0xA7, 0x27, 0x04),
    SEND(COLUMN_RANGE, 0x00, 0x00, 0x00, 0xEF),
    SEND(ROW_RANGE, 0x00, 0x00, 0x01, 0x3F),
    SEND(INTERFACE_CONTROL, 0x01, 0x00, 0x06), /* pixels and timing come from the RGB pins */
    {.command = MEMORY_WRITE, .then_wait_ms = 200},
    SEND(GAMMA_CURVE, 0x01),
    SEND(POSITIVE_GAMMA, 0x0F, 0x29, 0x24, 0x0C, 0x0E, 0x09, 0x4E, 0x78, 0x3C, 0x09, 0x13, 0x05,
         0x17, 0x11, 0x00),
    SEND(NEGATIVE_GAMMA, 0x00, 0x16, 0x1B, 0x04, 0x11, 0x07, 0x31, 0x33, 0x42, 0x05, 0x0C, 0x0A,
         0x28, 0x2F, 0x0F),
    {.command = SLEEP_OUT, .then_wait_ms = 200},
    {.command = DISPLAY_ON},
    {.command = MEMORY_WRITE},
};

static bool run_steps(const panel_bus_t *bus, const step_t *steps, size_t count)
{
    for (const step_t *step = steps; step < steps + count; step++) {
        if (!bus->command(bus->context, step->command, step->arguments, step->count)) {
            return false;
        }
        if (step->then_wait_ms > 0) {
            bus->sleep_ms(step->then_wait_ms);
        }
    }
    return true;
}

static void send(ili9341_t *panel, uint8_t command, const uint8_t *arguments, size_t count)
{
    panel->timeouts += !panel->bus->command(panel->bus->context, command, arguments, count);
}

static void send_range(ili9341_t *panel, uint8_t command, int first, int length)
{
    const int last = first + length - 1;
    const uint8_t range[] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8),
                             (uint8_t)last};
    send(panel, command, range, sizeof range);
}

static void open_window(void *context, int x, int y, int width, int height)
{
    ili9341_t *panel = context;
    send_range(panel, COLUMN_RANGE, x, width);
    send_range(panel, ROW_RANGE, y, height);
    send(panel, MEMORY_WRITE, NULL, 0);
    panel->window_width = width;
}

static void write_rows(void *context, const uint16_t *pixels, int rows)
{
    ili9341_t *panel = context;
    const size_t count = (size_t)rows * (size_t)panel->window_width;
    panel->timeouts += !panel->bus->send_pixels(panel->bus->context, pixels, count);
}

static void end_frame(void *context)
{
    ili9341_t *panel = context;
    panel->timeouts += !panel->bus->finish(panel->bus->context);
    if (!panel->lit) {
        send(panel, DISPLAY_ON, NULL, 0);
        panel->lit = true;
    }
}

/* The panel scrolls along its long side, by rows of its memory. FLIP_ROWS changes only which row a
 * write goes to, so under it our columns run against the scroll. */
static void send_scroll(ili9341_t *panel)
{
    static const uint8_t nothing_fixed[] = {
        0, 0, ILI9341_LONG_SIDE_PX >> 8, ILI9341_LONG_SIDE_PX & 0xFF, 0, 0};
    const int row = panel->turned
                        ? panel->first_column
                        : (ILI9341_LONG_SIDE_PX - panel->first_column) % ILI9341_LONG_SIDE_PX;
    const uint8_t start[] = {(uint8_t)(row >> 8), (uint8_t)row};

    send(panel, SCROLL_AREA, nothing_fixed, sizeof nothing_fixed);
    send(panel, SCROLL_START, start, sizeof start);
}

static void set_first_column(void *context, int column)
{
    ili9341_t *panel = context;
    if (column != panel->first_column) {
        panel->first_column = column;
        send_scroll(panel);
    }
}

static void set_turned(void *context, bool turned)
{
    ili9341_t *panel = context;
    const uint8_t order = turned ? LANDSCAPE_TURNED : LANDSCAPE;
    send(panel, MEMORY_ORDER, &order, 1);
    panel->turned = turned;
    if (panel->first_column != 0) {
        send_scroll(panel);
    }
}

bool ili9341_start_serial(ili9341_t *panel, const panel_bus_t *bus,
                          uint16_t strips[2][DISPLAY_STRIP_PIXELS])
{
    *panel = (ili9341_t){
        .display = {.context = panel,
                    .width = ILI9341_LONG_SIDE_PX,
                    .height = ILI9341_SHORT_SIDE_PX,
                    .strips = {strips[0], strips[1]},
                    .open_window = open_window,
                    .write_rows = write_rows,
                    .end_frame = end_frame,
                    .set_turned = set_turned,
                    .set_first_column = set_first_column},
        .bus = bus,
    };
    return run_steps(bus, serial_steps, sizeof serial_steps / sizeof *serial_steps);
}

bool ili9341_start_rgb(const panel_bus_t *bus)
{
    return run_steps(bus, rgb_steps, sizeof rgb_steps / sizeof *rgb_steps);
}
