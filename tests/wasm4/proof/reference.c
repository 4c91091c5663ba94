/* Makes WASM-4's own runtime an addon of Node.js, whose engine then runs the game's WebAssembly.
 * The proof links this with the C files of the user's checkout; it is the back end that they call.
 */
#include <node_api.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Theirs, by the kinds of argument that they take. */
typedef void numbers_t(int, int, int, int);
typedef int address_first_t(uint8_t *, int, int, int, int, int, int, int, int);
void w4_runtimeInit(uint8_t *memory, void *disk);
void w4_runtimeSetGamepad(int index, uint8_t gamepad);
void w4_runtimeSetMouse(int16_t x, int16_t y, uint8_t buttons);
void w4_runtimeUpdate(void);
numbers_t w4_runtimeLine, w4_runtimeHLine, w4_runtimeVLine, w4_runtimeOval, w4_runtimeRect,
    w4_runtimeTone;
address_first_t w4_runtimeBlit, w4_runtimeBlitSub, w4_runtimeText, w4_runtimeTextUtf8,
    w4_runtimeTextUtf16, w4_runtimeDiskr, w4_runtimeDiskw;

/* What they need of a back end. */
void w4_wasmCallStart(void);
void w4_wasmCallUpdate(void);
void w4_windowComposite(const uint32_t *palette, const uint8_t *framebuffer);

typedef struct {
    const char *name;
    numbers_t *of_numbers;
    address_first_t *of_address;
} import_t;

static const import_t imports[] = {
    {"line", w4_runtimeLine, NULL},           {"hline", w4_runtimeHLine, NULL},
    {"vline", w4_runtimeVLine, NULL},         {"oval", w4_runtimeOval, NULL},
    {"rect", w4_runtimeRect, NULL},           {"tone", w4_runtimeTone, NULL},
    {"blit", NULL, w4_runtimeBlit},           {"blitSub", NULL, w4_runtimeBlitSub},
    {"text", NULL, w4_runtimeText},           {"textUtf8", NULL, w4_runtimeTextUtf8},
    {"textUtf16", NULL, w4_runtimeTextUtf16}, {"diskr", NULL, w4_runtimeDiskr},
    {"diskw", NULL, w4_runtimeDiskw},
};

enum { ARGUMENTS_MAX = 9 };

static uint8_t *memory;
static napi_env environment;
static napi_value start, update;

static void call_game(napi_value function)
{
    napi_call_function(environment, function, function, 0, NULL, NULL);
}

void w4_wasmCallStart(void)
{
    call_game(start);
}

void w4_wasmCallUpdate(void)
{
    call_game(update);
}

void w4_windowComposite(const uint32_t *palette, const uint8_t *framebuffer)
{
    (void)palette, (void)framebuffer;
}

/* Those that are missing or are no numbers give zeros. Returns the function's own data. */
static void *take_arguments(napi_env env, napi_callback_info call, napi_value values[ARGUMENTS_MAX],
                            int numbers[ARGUMENTS_MAX])
{
    size_t count = ARGUMENTS_MAX;
    void *data;

    napi_get_cb_info(env, call, &count, values, NULL, &data);
    memset(numbers, 0, ARGUMENTS_MAX * sizeof *numbers);
    for (size_t i = 0; i < count && i < ARGUMENTS_MAX; i++) {
        napi_get_value_int32(env, values[i], &numbers[i]);
    }
    return data;
}

static napi_value call_import(napi_env env, napi_callback_info call)
{
    napi_value values[ARGUMENTS_MAX], result = NULL;
    int n[ARGUMENTS_MAX];
    const import_t *import = take_arguments(env, call, values, n);

    if (import->of_numbers != NULL) {
        import->of_numbers(n[0], n[1], n[2], n[3]);
    } else {
        napi_create_int32(env,
                          import->of_address(memory + (uint32_t)n[0], n[1], n[2], n[3], n[4], n[5],
                                             n[6], n[7], n[8]),
                          &result);
    }
    return result;
}

/* open(memory's buffer) */
static napi_value open_runtime(napi_env env, napi_callback_info call)
{
    static uint16_t disk[1 + 1024 / 2];
    napi_value values[ARGUMENTS_MAX];
    int unused[ARGUMENTS_MAX];

    take_arguments(env, call, values, unused);
    napi_get_arraybuffer_info(env, values[0], (void **)&memory, NULL);
    w4_runtimeInit(memory, disk);
    return NULL;
}

/* frame(start, update, gamepad, x, y, buttons) */
static napi_value run_frame(napi_env env, napi_callback_info call)
{
    napi_value values[ARGUMENTS_MAX];
    int n[ARGUMENTS_MAX];

    take_arguments(env, call, values, n);
    environment = env;
    start = values[0];
    update = values[1];
    w4_runtimeSetGamepad(0, (uint8_t)n[2]);
    w4_runtimeSetMouse((int16_t)n[3], (int16_t)n[4], (uint8_t)n[5]);
    w4_runtimeUpdate();
    return NULL;
}

static void offer(napi_env env, napi_value exports, const char *name, napi_callback function,
                  const void *data)
{
    napi_value value;

    napi_create_function(env, name, NAPI_AUTO_LENGTH, function, (void *)data, &value);
    napi_set_named_property(env, exports, name, value);
}

NAPI_MODULE_INIT()
{
    for (size_t i = 0; i < sizeof imports / sizeof *imports; i++) {
        offer(env, exports, imports[i].name, call_import, &imports[i]);
    }
    offer(env, exports, "open", open_runtime, NULL);
    offer(env, exports, "frame", run_frame, NULL);
    return exports;
}
