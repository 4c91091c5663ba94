#include "ports/firmware/commands.h"

#include <assert.h>

#include "drivers/cortex/core.h"
#include "drivers/cortex/timebase.h"
#include "ports/firmware/crash.h"
#include "ports/firmware/hardware.h"
#include "ports/firmware/loop.h"
#include "ports/firmware/serial_port.h"
#include "ports/firmware/startup.h"
#include "ports/firmware/ticks.h"

static const char *run_stats(void *context, const char *argument, const text_sink_t *out)
{
    if (*argument) {
        return "stats takes no argument";
    }
    const loop_stats_t *loop = context;
    const hardware_faults_t faults = hardware_faults();
    const struct {
        const char *name;
        uint32_t value;
    } figures[] = {
        {"clock_hz", timebase_core_hz()},
        {"uptime_ms", timebase_ms()},
        {"asleep_ms", timebase_ms_asleep()},
        {"ticks", firmware_progress.updated},
        {"ticks_lost", ticks_lost()},
        {"frames", loop->frames},
        {"slices", loop->slices},
        {"worst_update_cycles", loop->worst_update_cycles},
        {"worst_draw_cycles", loop->worst_draw_cycles},
        {"worst_panel_bytes", loop->worst_panel_bytes},
        {"worst_dropped_items", loop->worst_dropped_items},
        {"stack_used_bytes", startup_stack_used_bytes()},
        {"sound_gaps", faults.sound_gaps},
        {"display_timeouts", faults.display_timeouts},
        {"input_failures", faults.input_failures},
        {"serial_bytes_lost", serial_port.bytes_lost},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        text_print(out, "%s %u\n", figures[i].name, (unsigned)figures[i].value);
    }
    return NULL;
}

/* In assembly, as the build refuses a C function that calls itself. */
__attribute__((naked, noinline)) static void overflow_stack(void)
{
    __asm volatile("1: push {r0, lr}\n"
                   "b 1b");
}

static const char *run_crash(void *context, const char *argument, const text_sink_t *out)
{
    (void)context;
    if (!*argument) {
        text_print(out, "crash: %s\n", crash_report() ? crash_report() : "none");
        return NULL;
    }
    if (text_equal(argument, "fault")) {
        __builtin_trap();
    }
    assert(!text_equal(argument, "assert"));
    if (text_equal(argument, "stack")) {
        overflow_stack();
    }
    if (text_equal(argument, "hang")) {
        for (;;) {
            __WFI();
        }
    }
    return "the kinds of crash are fault, assert, stack and hang";
}

const shell_command_t firmware_commands[] = {
    {"stats", "counts since the start: time, ticks, frames, stack and faults", run_stats},
    {"crash", "the last crash report; with fault, assert, stack or hang, cause one", run_crash},
    {0},
};
