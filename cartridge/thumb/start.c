/* What the Thumb code of a cartridge has besides its game. */
#include <assert.h>
#include <string.h>

#include "kit/game.h"

enum { TABLE_BYTES = 128 };

/* From cartridge.ld. */
extern const uint8_t discade_data_in_flash[];
extern uint8_t discade_data_start[], discade_bss_start[], discade_globals_end[];
extern void (*const discade_constructors_start[])(void), (*const discade_constructors_end[])(void);

_Noreturn void discade_assertion_failed(const char *file, int line);

/* The lowest word of the globals. The console clears it whenever they are lost. */
__attribute__((section(".data.discade_first"))) static volatile uint32_t globals_are_set = true;

static void set_globals(void)
{
    memcpy(discade_data_start, discade_data_in_flash,
           (uintptr_t)discade_bss_start - (uintptr_t)discade_data_start);
    memset(discade_bss_start, 0, (uintptr_t)discade_globals_end - (uintptr_t)discade_bss_start);
    for (void (*const *constructor)(void) = discade_constructors_start;
         constructor < discade_constructors_end; constructor++) {
        (*constructor)();
    }
}

static void start(void *state, game_io_t *io, game_start_t how)
{
    if (globals_are_set != true) {
        set_globals();
    }
    DISCADE_GAME_TABLE.start(state, io, how);
}

/* The table that the console sees. The packer copies the game's other members into it; those that a
 * later kit adds are the zeros behind them. */
__attribute__((section(".discade_table"), used)) static const struct {
    game_t game;
    uint8_t zeros[TABLE_BYTES - sizeof(game_t)];
} table = {.game.start = start};

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void __assert_func(const char *file, int line, const char *function, const char *expression)
{
    (void)function;
    (void)expression;
    discade_assertion_failed(file, line);
}
