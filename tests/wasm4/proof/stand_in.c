/* Stands in for an F407 under QEMU, which is quick enough to play every game for a minute. It is
 * the F407's own console and kit, in a loop like the firmware's, around a cartridge in flash. Its
 * clock is the count of instructions, to which it adds what the panel, the sound and the interrupts
 * would take. Each frame of the game goes to the file "frames", for tools/wasm4/ to read. */
#include <string.h>

#include "console/console.h"
#include "console/play.h"
#include "kit/base/log.h"
#include "kit/storage/ram_flash.h"
#include "wasm4/game.h"

enum {
    TICK_INSTRUCTIONS = 90000000 / TICKS_PER_SECOND,
    PANEL_BYTES_A_TICK = 43000,
    WINDOW_BYTES = 11,
    INTERRUPT_INSTRUCTIONS = 15000, /* in a tick, besides the mixer's */
    FRAME_SECONDS_MAX = 45,         /* the timer wraps after 47 */
    ROLE_FRAMES = 600,
    STACK_PAINT = 0xA5,
};

/* Arm's semihosting calls, and the registers of TIM2 and SysTick. */
enum {
    SYS_OPEN = 1,
    SYS_WRITE0 = 4,
    SYS_WRITE = 5,
    SYS_EXIT = 0x18,
    OPEN_TO_WRITE = 5,
    EXIT_DONE = 0x20026
};
#define TIM2 ((volatile uint32_t *)0x40000000)
#define SYSTICK ((volatile uint32_t *)0xE000E010)
#define CPACR (*(volatile uint32_t *)0xE000ED88)
enum { TIM_CR1 = 0, TIM_CNT = 9, SYSTICK_CTRL = 0, SYSTICK_LOAD = 1 };

/* The proof puts this in flash. */
typedef struct {
    const game_t *game;
    uint32_t frames, seed;
} job_t;

/* The palette and the frame buffer follow it. */
typedef struct {
    uint32_t tick, instructions, stack_bytes;
    wasm4_input_t input;
    uint8_t trap, reads;
} frame_head_t;

extern const job_t stand_in_job;
extern uint8_t stand_in_stack[], stand_in_stack_top[];

static console_t console;
static union {
    wasm4_state_t game;
    uint8_t bytes[BOARD_F407_ARENA_BYTES];
} arena;
static uint64_t now, panel_free_at;
static uint32_t counted, output;
static int window_width;

static uint32_t ask_host(uint32_t call, const void *arguments)
{
    register uint32_t r0 __asm__("r0") = call;
    register const void *r1 __asm__("r1") = arguments;

    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

static void write_out(const void *bytes, uint32_t size)
{
    ask_host(SYS_WRITE, (const uint32_t[]){output, (uint32_t)bytes, size});
}

/* The words go to standard error. */
static void give_up(const char *why)
{
    ask_host(SYS_WRITE0, why);
    ask_host(SYS_EXIT, (void *)EXIT_DONE);
}

static void fault(void)
{
    give_up("crashes the board");
}

void discade_assertion_failed(const char *file, int line);
void discade_assertion_failed(const char *file, int line)
{
    (void)file, (void)line;
    fault();
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __assert_func(const char *file, int line, const char *function, const char *expression);
// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __assert_func(const char *file, int line, const char *function, const char *expression)
{
    (void)function, (void)expression;
    discade_assertion_failed(file, line);
}

static void watch(void)
{
    if (TIM2[TIM_CNT] - counted >
        (uint32_t)FRAME_SECONDS_MAX * TICKS_PER_SECOND * TICK_INSTRUCTIONS) {
        give_up("has not ended after 45 seconds");
    }
}

/* Under -icount shift=0, the timer counts instructions. Returns those since the last call. */
static uint32_t keep_time(void)
{
    const uint32_t passed = TIM2[TIM_CNT] - counted;

    counted += passed;
    now += passed;
    return passed;
}

/* The serial port sends behind the game's back, until its buffer is full. */
void log_write_line(const char *line)
{
    enum { BYTE_INSTRUCTIONS = 90000000 / 11520, BUFFER_BYTES = 8192 };
    static uint64_t port_free_at;

    keep_time();
    port_free_at = (port_free_at > now ? port_free_at : now) +
                   (strlen(line) + sizeof LOG_SERIAL_MARK + 1) * BYTE_INSTRUCTIONS;
    if (port_free_at > now + BUFFER_BYTES * BYTE_INSTRUCTIONS) {
        now = port_free_at - BUFFER_BYTES * BYTE_INSTRUCTIONS;
    }
}

/* Waits for the last transfer, and starts the next. */
static void send(int bytes)
{
    keep_time();
    now = panel_free_at > now ? panel_free_at : now;
    panel_free_at = now + (uint64_t)bytes * TICK_INSTRUCTIONS / PANEL_BYTES_A_TICK;
}

static void open_window(void *context, int x, int y, int width, int height)
{
    (void)context, (void)x, (void)y, (void)height;
    window_width = width;
    send(WINDOW_BYTES);
    send(0);
}

static void write_rows(void *context, const uint16_t *pixels, int rows)
{
    (void)context;
    send(rows * window_width * (int)sizeof *pixels);
}

static void end_frame(void *context)
{
    (void)context;
    send(0);
}

static void set_turned(void *context, bool turned)
{
    (void)context, (void)turned;
}

/* A player who moves the stick and works each button, each at a pace of its own. */
static const input_record_t *next_input(random_t *random)
{
    static input_record_t record;

    if (random_below(random, 16) == 0) {
        record.stick_x = (int8_t)(((int)random_below(random, 3) - 1) * STICK_MAX);
        record.stick_y = (int8_t)(((int)random_below(random, 3) - 1) * STICK_MAX);
    }
    record.a ^= random_below(random, 10) == 0;
    record.b ^= random_below(random, record.b ? 6 : 40) == 0;
    return &record;
}

static void report_frame(uint32_t tick, uint32_t instructions, bool is_last)
{
    const wasm4_machine_t *machine = &arena.game.machine;
    wasm4_controls_t *controls = &arena.game.controls;
    frame_head_t head = {tick,
                         instructions,
                         0,
                         machine->input,
                         machine->trap,
                         (uint8_t)(controls->has_read_gamepad | controls->has_read_mouse << 1)};

    for (const uint8_t *at = stand_in_stack; is_last && *at == STACK_PAINT; at++) {
        head.stack_bytes = (uint32_t)(stand_in_stack_top - at - 1);
    }
    write_out(&head, sizeof head);
    write_out(machine->memory + WASM4_PALETTE, 4 * WASM4_COLORS);
    write_out(machine->memory + WASM4_FRAMEBUFFER, WASM4_FRAME_BYTES);
    if (is_last) {
        give_up("");
    }
    /* A game that reads both gets each in turn, as a player would choose in the options. */
    if (controls->has_read_gamepad && controls->has_read_mouse) {
        controls->options.role =
            machine->frames / ROLE_FRAMES % 2 ? WASM4_AS_POINTER : WASM4_AS_PAD;
    }
    counted = TIM2[TIM_CNT];
}

static void run_tick(uint32_t tick, random_t *random)
{
    static int16_t samples[AUDIO_RATE_HZ / TICKS_PER_SECOND + 1];
    const wasm4_machine_t *machine = &arena.game.machine;
    static uint32_t frames;
    const uint32_t frames_before = machine->frames;

    mixer_render(&console.mixer, samples, COUNT_OF(samples));
    now += INTERRUPT_INSTRUCTIONS;
    keep_time();
    console_update(&console, next_input(random));
    const uint32_t instructions = keep_time();
    if (machine->frames != frames_before) {
        report_frame(tick, instructions, ++frames == stand_in_job.frames);
    }
    if (machine->trap != WASM4_RUNNING) {
        play_start(&console, stand_in_job.game, GAME_START_FRESH);
    }
}

static __attribute__((noinline)) void play(void)
{
    static _Alignas(4) uint16_t strips[2][DISPLAY_STRIP_PIXELS];
    static uint8_t saves[16 * 1024];
    static ram_flash_t flash;
    const display_t display = {NULL,
                               board_f407.screen.width,
                               board_f407.screen.height,
                               {strips[0], strips[1]},
                               open_window,
                               write_rows,
                               end_frame,
                               set_turned,
                               NULL};
    const game_t *const games[] = {stand_in_job.game, NULL};
    random_t random = random_seeded(stand_in_job.seed);

    memset(saves, 0xFF, sizeof saves);
    console_start(
        &console,
        &(console_config_t){
            .board = &board_f407,
            .games = games,
            .display = &display,
            .flash = ram_flash_open(
                &flash, saves, (ram_flash_geometry_t){sizeof saves, sizeof saves / 2, 4, false}),
            .arena = &arena,
            .first_game = games[0]});
    console_draw(&console);
    keep_time();
    now = panel_free_at = 0;
    for (uint32_t tick = 0;;) {
        keep_time();
        now = now > (uint64_t)tick * TICK_INSTRUCTIONS ? now : (uint64_t)tick * TICK_INSTRUCTIONS;
        for (const uint64_t last = now / TICK_INSTRUCTIONS; tick <= last; tick++) {
            run_tick(tick, &random);
        }
        console_draw(&console);
        console_think(&console);
    }
}

void stand_in_reset(void);
void stand_in_reset(void)
{
    enum { FPU_ACCESS = 15 << 20, SYSTICK_RUNS = 7, SYSTICK_PERIOD_MAX = 0xFFFFFF, IN_USE = 256 };

    /* QEMU's RAM starts as zeros, and nothing here has another first value. */
    memset(stand_in_stack, STACK_PAINT,
           (uintptr_t)stand_in_stack_top - (uintptr_t)stand_in_stack - IN_USE);
    CPACR |= FPU_ACCESS;
    TIM2[TIM_CR1] = 1;
    SYSTICK[SYSTICK_LOAD] = SYSTICK_PERIOD_MAX;
    SYSTICK[SYSTICK_CTRL] = SYSTICK_RUNS;
    output = ask_host(SYS_OPEN,
                      (const uint32_t[]){(uint32_t) "frames", OPEN_TO_WRITE, strlen("frames")});
    play();
}

/* From the reset to SysTick. Any other fault becomes a hard one. */
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {
    stand_in_reset, fault, fault, [14] = watch};
