#include "ports/firmware/loop.h"

#include "console/shell.h"
#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "kit/base/log.h"
#include "ports/firmware/busiest_tick.h"
#include "ports/firmware/commands.h"
#include "ports/firmware/crash.h"
#include "ports/firmware/hardware.h"
#include "ports/firmware/layout.h"
#include "ports/firmware/serial_port.h"
#include "ports/firmware/ticks.h"
#include "ports/games.h"

enum { ALARM_BLINK_MS = 250, ALARM_BLINKS = 4, SHOW_TIMEOUT_MS = 100 };

static CORE_RAM console_t console;
static shell_t shell;
static loop_stats_t stats;
static uint32_t drawn; /* the last tick that was drawn */
static deadline_t show_by;
static uint32_t tick_began; /* in cycles awake, and moved on by those of thinking and the shell */

/* For a fault that leaves no screen: says so in the two ways that remain. */
_Noreturn static void halt(const char *fault)
{
    for (;;) {
        hardware_feed_watchdog();
        text_print(&serial_port_sink, "cannot start: %s\n", fault);
        for (int phase = 0; phase < 2 * ALARM_BLINKS; phase++) {
            hardware_set_led(LED_ALARM, phase % 2 == 0);
            sleep_ms(ALARM_BLINK_MS);
        }
    }
}

/* Those of a game in C++. They come this late so that they can log, and a fault is reported. */
static void run_constructors(void)
{
    for (void (*const *constructor)(void) = constructors_start; constructor < constructors_end;
         constructor++) {
        (*constructor)();
    }
}

static void start(void)
{
    console_config_t config = {.games = port_games, .serial = serial_port_sink};
    if (crash_start(hardware_start_core(&serial_port), &console.game)) {
        config.crash_report = crash_report();
        config.crashed_game = crash_game();
        text_print(&serial_port_sink, "crash: %s\n", config.crash_report);
    }
    const char *fault = hardware_start_devices(&config);
    if (fault) {
        halt(fault);
    }
    if (!hardware_random(&config.seed)) {
        config.seed = timebase_cycles(); /* the time that starting took is better than a constant */
    }
    run_constructors();
    console_start(&console, &config);
    shell_init(&shell, &console, firmware_commands, &stats);
    hardware_start_sound(&console.mixer);
    ticks_start();
}

static void keep_worst(uint32_t *worst, uint32_t value)
{
    *worst = value > *worst ? value : *worst;
}

static bool tick_waiting(void)
{
    return firmware_progress.updated != firmware_progress.sampled;
}

static void service_hardware(void)
{
    static const char *last_notice;
    const char *notice = hardware_service();
    if (notice != last_notice) {
        last_notice = notice;
        console_set_notice(&console, notice);
        hardware_set_led(LED_ALARM, notice != NULL);
        text_print(&serial_port_sink, "notice: %s\n", notice ? notice : "all is well again");
    }
}

/* Only the ticks that are waiting now, so that a slow game still gets drawn. */
static void update(void)
{
    service_hardware();
    for (const uint32_t last = firmware_progress.sampled; firmware_progress.updated != last;) {
        const uint32_t start_cycles = timebase_cycles();
        crash_note_calling(true);
        console_update(&console, ticks_next());
        firmware_progress.updated++;
        keep_worst(&stats.worst_update_cycles, timebase_cycles() - start_cycles);
        hardware_feed_watchdog();
    }
    hardware_set_led(LED_GAME, console_led(&console));
}

/* Once for each game that meets it, so that the port is not flooded. */
static void report_overflow(uint32_t dropped_items)
{
    static const game_t *told_of;
    if (dropped_items > 0 && console.game != told_of) {
        told_of = console.game;
        log_print("the display list is full: %u items were left out of a frame",
                  (unsigned)dropped_items);
    }
    keep_worst(&stats.worst_dropped_items, dropped_items);
}

/* A tick that repaints over half of the screen is a change of screen, which may take longer, and
 * the ticks that then catch up are drawn as one. */
static void end_tick(uint32_t panel_bytes)
{
    const rect_t screen = console.config.board->screen;
    const uint32_t half_screen_bytes = (uint32_t)(screen.width * screen.height);
    const uint32_t now = timebase_cycles_awake();
    if (console.game && panel_bytes <= half_screen_bytes &&
        firmware_progress.updated == drawn + 1) {
        busiest_tick_note(console.game, now - tick_began);
    }
    tick_began = now;
}

static void draw(void)
{
    const uint32_t start_cycles = timebase_cycles();
    const gfx_frame_stats_t frame = console_draw(&console);
    keep_worst(&stats.worst_panel_bytes, frame.panel_bytes);
    keep_worst(&stats.worst_draw_cycles, timebase_cycles() - start_cycles);
    report_overflow(frame.dropped_items);
    end_tick(frame.panel_bytes);
    stats.frames++;
    drawn = firmware_progress.updated;
    show_by = deadline_in_ms(SHOW_TIMEOUT_MS);
}

/* Whether the display can take another frame. One that stands still must not silence the shell. */
static bool display_free(void)
{
    if (firmware_progress.shown != drawn &&
        (!hardware_display_busy() || deadline_passed(show_by))) {
        firmware_progress.shown = drawn;
    }
    return firmware_progress.shown == drawn;
}

/* At least a line each time, so that the shell answers however busy the game is. */
static void serve_shell(void)
{
    uint8_t byte;
    while (shell_ready(&shell) && serial_take(&serial_port, &byte)) {
        serial_port_set_answering(!console.game_has_serial);
        shell_receive(&shell, (char)byte);
        serial_port_set_answering(false);
        if (tick_waiting() && byte == '\n') {
            return;
        }
    }
    serial_port_set_answering(!console.game_has_serial);
    shell_rest(&shell);
    serial_port_set_answering(false);
}

/* What is done with the time that a tick leaves. False if there was nothing to think about. */
static bool use_spare_time(void)
{
    const uint32_t start = timebase_cycles_awake();
    crash_note_calling(false); /* a backup may take as long as it likes */
    serve_shell();
    crash_note_calling(true);
    const bool thought = console_think(&console);
    tick_began += timebase_cycles_awake() - start;
    return thought;
}

static void rest(void)
{
    const uint32_t masked = core_mask();
    if (!tick_waiting()) {
        sleep_once();
    }
    core_unmask(masked);
}

void loop_run(void)
{
    start();
    for (;;) {
        if (tick_waiting()) {
            update();
        }
        if (display_free() && drawn != firmware_progress.updated) {
            draw();
            display_free();
        }
        /* A replay draws each tick before it thinks, so thinking waits for the drawing here too. */
        const bool caught_up = drawn == firmware_progress.updated && stats.frames > 0;
        if (caught_up && use_spare_time()) {
            stats.slices++;
        } else {
            rest();
        }
    }
}
