/* Any bytes as a script. */
#include "ports/virtual/machine.h"
#include "tests/console/probe_game.h"
#include "tests/fuzz/fuzz.h"

/* A script may ask for hours, so the target gives up after this many calls. */
enum { CALLS_MAX = 40, TICKS_PER_CALL_MAX = 4 };

static machine_t machine;
static script_target_t real;
static int calls;

static const char *run_briefly(void *context, const input_record_t *input, uint32_t slices,
                               uint32_t ticks)
{
    return ++calls > CALLS_MAX ? "enough"
                               : real.run(context, input, slices,
                                          ticks < TICKS_PER_CALL_MAX ? ticks : TICKS_PER_CALL_MAX);
}

static const char *words_briefly(void *context, const text_sink_t *out)
{
    return ++calls > CALLS_MAX ? "enough" : real.words(context, out);
}

static const char *hash_briefly(void *context, uint32_t *crc)
{
    return ++calls > CALLS_MAX ? "enough" : real.hash(context, crc);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const game_t *const games[] = {&probe_game, NULL};
    char printed[256];
    text_buffer_t buffer;

    machine_init(&machine, games);
    machine.verifying = true;
    calls = 0;
    real = machine_script_target(&machine);
    script_target_t target = real;
    target.run = run_briefly;
    target.words = words_briefly;
    target.hash = hash_briefly;
    target.out = target.errors = text_buffer_open(&buffer, printed, sizeof printed);
    script_play(&target, (script_setup_t){.board = &board_f407}, "fuzz", (const char *)data, size);
    return 0;
}
