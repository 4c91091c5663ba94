#include "ports/firmware/crash.h"

#include <assert.h>
#include <string.h>

#include "drivers/cortex/core.h"
#include "kit/base/crc32.h"
#include "ports/firmware/layout.h"
#include "ports/games.h"

#define KEPT __attribute__((section(".bss.kept")))

enum { REPORT_BYTES = 160, CAUSE_BYTES = 64, PLACES_MAX = 4, FAULT_STACK_BYTES = 768 };

enum { CALL_MS_MAX = 30 * 1000 };

/* Where cartridge/thumb/cartridge.ld links the code, so that a place can be looked up there. */
#define CARTRIDGE_LINKED_AT 0xCA000000u

/* Thumb's two call instructions: the halves of BL, and BLX through a register. */
enum { BL_MASK = 0xF800, BL_FIRST = 0xF000, BL_SECOND = 0xD000, BLX_MASK = 0xFF87, BLX = 0x4780 };

/* At power-up this is noise, which the checksum tells. */
static KEPT struct {
    uint32_t checksum;
    char text[REPORT_BYTES];
    uint32_t unseen;
} report;

static KEPT volatile struct {
    const game_t *game;
    uint32_t pc, lr;
} running;

/* The one that was started last. A game that has gone wild may have written here too. */
static KEPT struct {
    const game_t *game;
    uint32_t code_bytes;
    char title[CART_TITLE_BYTES];
} cartridge;
static KEPT uint32_t cartridge_crc;

static KEPT volatile _Alignas(uint32_t) uint8_t spare[2][sizeof(uint32_t)]; /* flush_report's */

/* The ordinary stack may be what failed. */
KEPT __attribute__((used)) static uint64_t fault_stack[FAULT_STACK_BYTES / sizeof(uint64_t)];

static volatile struct {
    const char *file;
    int line;
} assertion;

static volatile int call_ms_left; /* 0 while the main loop is not calling a game */
static volatile bool gave_up;
static const game_t *crashed_game;
/* Until this is set, `running` still tells of the time before the reset. */
static const game_t *const *volatile current_game;

static uint32_t report_checksum(void)
{
    return crc32_add(0, report.text, sizeof report.text);
}

static bool is_in_cartridge(uint32_t address)
{
    return address - (uint32_t)cartridge.game < cartridge.code_bytes;
}

static void forget_damaged_cartridge(void)
{
    if (cartridge_crc != crc32_add(0, &cartridge, sizeof cartridge)) {
        memset(&cartridge, 0, sizeof cartridge);
    }
}

/* The game that was noted, if it is the cartridge or one of this image's. */
static const game_t *running_game(void)
{
    if (running.game == cartridge.game) {
        return cartridge.game;
    }
    const game_t *const *game = port_games;
    while (*game && *game != running.game) {
        game++;
    }
    return *game;
}

static bool is_return_address(uint32_t word)
{
    const bool is_in_image = word > (uint32_t)handlers_end && word < (uint32_t)code_end;
    if (word % 2 == 0 || !(is_in_image || is_in_cartridge(word))) {
        return false;
    }
    const uint16_t *after = (const uint16_t *)(word - 1);
    return (after[-1] & BLX_MASK) == BLX ||
           ((after[-2] & BL_MASK) == BL_FIRST && (after[-1] & BL_SECOND) == BL_SECOND);
}

/* What is known of where it happened. A zero, or NULL, is not known. */
typedef struct {
    uint32_t pc, lr;
    const uint32_t *stack;
} scene_t;

static void print_place(const text_sink_t *out, uint32_t address)
{
    const uint32_t shift =
        is_in_cartridge(address) ? CARTRIDGE_LINKED_AT - (uint32_t)cartridge.game : 0;
    text_print(out, " 0x%08x", (unsigned)(address + shift));
}

/* Without frame pointers the callers are a guess: whatever on the stack follows a call. */
static void print_places(const text_sink_t *out, scene_t scene)
{
    int count = 0;
    if (scene.pc != 0) {
        print_place(out, scene.pc);
        count++;
    }
    uint32_t word = scene.lr, last = 0;
    for (const uint32_t *next = scene.stack; count < PLACES_MAX; word = *next++) {
        if (word != last && is_return_address(word)) {
            /* Inside the call itself, so that it maps to the caller's line and not the next. */
            print_place(out, word - 1 - sizeof(uint16_t));
            last = word;
            count++;
        }
        if (!next || next >= stack_top) {
            break;
        }
    }
}

/* RAM with error correction holds a store of less than a word back until the next one, and a reset
 * loses it. Even and odd words are separate banks, so each gets a store that does not matter. */
static void flush_report(void)
{
    __COMPILER_BARRIER();
    spare[0][0] = 0;
    spare[1][0] = 0;
}

static void write_report(const char *cause, scene_t scene)
{
    text_buffer_t buffer;
    const text_sink_t out = text_buffer_open(&buffer, report.text, sizeof report.text);
    const game_t *game = running_game();
    const char *name = !game                    ? "the console"
                       : game == cartridge.game ? cartridge.title
                                                : game->title;
    text_print(&out, "%s in %s, at", cause, name);
    print_places(&out, scene);
    report.unseen = true;
    report.checksum = report_checksum();
    flush_report();
}

/* It leaves the rest to the fault handler, on that one's stack. */
void discade_assertion_failed(const char *file, int line)
{
    assertion.file = file;
    assertion.line = line;
    __builtin_trap();
}

/* newlib's assert calls this. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void __assert_func(const char *file, int line, const char *function, const char *expression)
{
    (void)function;
    (void)expression;
    discade_assertion_failed(file, line);
}

static void describe_fault(char cause[CAUSE_BYTES])
{
    const uint32_t status = SCB->CFSR;
    if (!(status & (SCB_CFSR_BFARVALID_Msk | SCB_CFSR_MMARVALID_Msk))) {
        text_format(cause, CAUSE_BYTES, "Fault (CFSR %08x)", (unsigned)status);
        return;
    }
    const uint32_t address = status & SCB_CFSR_BFARVALID_Msk ? SCB->BFAR : SCB->MMFAR;
    const bool guard = address >= (uint32_t)stack_guard && address < (uint32_t)stack_bottom;
    text_format(cause, CAUSE_BYTES, "%s (CFSR %08x, address %08x)",
                guard ? "Stack overflow" : "Fault", (unsigned)status, (unsigned)address);
}

__attribute__((used, noreturn)) static void crash_restart(const exception_frame_t *frame)
{
    char cause[CAUSE_BYTES] = "Stack overflow";
    /* A frame that fell into the guard was never written. */
    scene_t scene = {.stack = stack_bottom};
    if ((uint32_t)frame >= (uint32_t)stack_bottom && (uint32_t)frame < (uint32_t)stack_top) {
        scene = (scene_t){frame->pc, frame->lr, (const uint32_t *)(frame + 1)};
        describe_fault(cause);
    }
    if (assertion.file) {
        const char *folder_end = strrchr(assertion.file, '/');
        text_format(cause, sizeof cause, "Failed assertion (%s:%d)",
                    folder_end ? folder_end + 1 : assertion.file, assertion.line);
        scene.pc = 0;
    }
    if (gave_up) {
        text_format(cause, sizeof cause, "Endless loop");
        scene.pc = running.pc;
        scene.lr = running.lr;
    }
    running.game = current_game ? *current_game : NULL;
    forget_damaged_cartridge();
    write_report(cause, scene);
    NVIC_SystemReset();
}

__attribute__((naked)) void crash_exception(void)
{
    __asm volatile("cpsid i\n"
                   "mrs r0, msp\n"
                   "ldr r1, =fault_stack + %c0\n"
                   "msr msp, r1\n"
                   "b crash_restart\n"
                   ".ltorg" ::"i"(FAULT_STACK_BYTES));
}

bool crash_start(bool watchdog_fired, const game_t *const *game)
{
    core_forbid(stack_guard, layout_bytes(stack_guard, stack_bottom));
    SCB->SHCSR |= SCB_SHCSR_MEMFAULTENA_Msk | SCB_SHCSR_BUSFAULTENA_Msk | SCB_SHCSR_USGFAULTENA_Msk;

    forget_damaged_cartridge();
    const bool crashed = watchdog_fired || (crash_report() && report.unseen);
    crashed_game = crashed ? running_game() : NULL;
    if (watchdog_fired) {
        write_report("Watchdog reset", (scene_t){.pc = running.pc, .lr = running.lr});
    }
    report.unseen = false;
    current_game = game;
    return crashed;
}

const char *crash_report(void)
{
    return report.checksum == report_checksum() ? report.text : NULL;
}

const game_t *crash_game(void)
{
    return crashed_game;
}

void crash_note_place(const exception_frame_t *interrupted)
{
    if (current_game) {
        running.game = *current_game;
        running.pc = interrupted->pc;
        running.lr = interrupted->lr;
        if (call_ms_left > 0 && is_in_cartridge((uint32_t)running.game) && --call_ms_left == 0) {
            gave_up = true;
            __builtin_trap();
        }
    }
}

void crash_note_cartridge(const cart_header_t *header, const game_t *game)
{
    cartridge.game = game;
    cartridge.code_bytes = header->wasm_at - header->code_at;
    memcpy(cartridge.title, header->title, sizeof cartridge.title);
    cartridge_crc = crc32_add(0, &cartridge, sizeof cartridge);
}

void crash_note_calling(bool calling)
{
    call_ms_left = calling ? CALL_MS_MAX : 0;
}
