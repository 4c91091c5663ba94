/* engine.h on JavaScriptCore, which compiles WebAssembly to this computer's own code. Its scripts
 * have no files, network or timers, and it is loaded only when a cartridge starts: linking it would
 * double the time that every run takes to begin. */
#include "ports/virtual/sandbox/engine.h"

#include <JavaScriptCore/JavaScript.h>
#include <dlfcn.h>

#include "kit/base/log.h"
#include "kit/base/maths.h"

enum { REQUEST_NUMBERS = 5 };

/* engine.js, with its class as its value. */
static const unsigned char script[] = {
#include "engine_script.inc"
    '\0'};

/* clang-format off */
#define EACH_FUNCTION(X) \
    X(EvaluateScript) X(GlobalContextCreate) X(GlobalContextRelease) X(ObjectCallAsConstructor) \
    X(ObjectCallAsFunction) X(ObjectGetProperty) X(ObjectMakeFunctionWithCallback) \
    X(ObjectMakeTypedArrayWithBytesNoCopy) X(StringCreateWithUTF8CString) \
    X(StringGetUTF8CString) X(StringRelease) X(ValueMakeNumber) X(ValueMakeUndefined) \
    X(ValueProtect) X(ValueToNumber) X(ValueToObject) X(ValueToStringCopy)
/* clang-format on */
#define AS_FIELD(name) __typeof__(JS##name) *(name);
#define FIND(name) *(void **)&js.name = dlsym(library, "JS" #name);

static struct {
    EACH_FUNCTION(AS_FIELD)
} js;
static JSGlobalContextRef context;
static JSObjectRef engine, enter_method, copy_method;

static JSValueRef on_request(JSContextRef caller, JSObjectRef function, JSObjectRef self,
                             size_t count, const JSValueRef arguments[], JSValueRef *exception)
{
    uint32_t numbers[REQUEST_NUMBERS] = {0};

    (void)function, (void)self;
    for (size_t i = 0; i < count && i < REQUEST_NUMBERS; i++) {
        numbers[i] = (uint32_t)(int32_t)js.ValueToNumber(caller, arguments[i], exception);
    }
    return js.ValueMakeNumber(
        caller, sandbox_serve(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]));
}

static JSValueRef on_log(JSContextRef caller, JSObjectRef function, JSObjectRef self, size_t count,
                         const JSValueRef arguments[], JSValueRef *exception)
{
    JSStringRef text = js.ValueToStringCopy(caller, arguments[0], exception);
    char line[LOG_BYTES_MAX];

    (void)function, (void)self, (void)count;
    js.StringGetUTF8CString(text, line, sizeof line);
    js.StringRelease(text);
    log_write_line(line);
    return js.ValueMakeUndefined(caller);
}

static JSObjectRef method(const char *name)
{
    JSStringRef key = js.StringCreateWithUTF8CString(name);
    JSValueRef value = js.ObjectGetProperty(context, engine, key, NULL);

    js.StringRelease(key);
    return js.ValueToObject(context, value, NULL);
}

static int32_t call(JSObjectRef function, size_t count, const JSValueRef arguments[],
                    int32_t if_it_throws)
{
    JSValueRef answer = js.ObjectCallAsFunction(context, function, engine, count, arguments, NULL);

    return answer != NULL ? (int32_t)js.ValueToNumber(context, answer, NULL) : if_it_throws;
}

static void leave_alone(void *bytes, void *unused)
{
    (void)bytes, (void)unused;
}

/* engine.js keeps no view beyond the call that it is given to. */
static JSValueRef view_of(const void *bytes, size_t size)
{
    return js.ObjectMakeTypedArrayWithBytesNoCopy(context, kJSTypedArrayTypeUint8Array,
                                                  (void *)bytes, size, leave_alone, NULL, NULL);
}

int32_t sandbox_engine_start(const uint8_t *module, size_t size)
{
    void *library = dlopen("libjavascriptcoregtk-4.1.so.0", RTLD_LAZY);

    if (library == NULL) {
        log_write_line(dlerror());
        return ENGINE_MISSING;
    }
    EACH_FUNCTION(FIND)
    sandbox_engine_stop();
    context = js.GlobalContextCreate(NULL);

    JSStringRef source = js.StringCreateWithUTF8CString((const char *)script);
    JSValueRef maker = js.EvaluateScript(context, source, NULL, NULL, 1, NULL);
    js.StringRelease(source);
    if (maker == NULL) {
        return ENGINE_MISSING;
    }
    const JSValueRef hooks[] = {js.ObjectMakeFunctionWithCallback(context, NULL, on_request),
                                js.ObjectMakeFunctionWithCallback(context, NULL, on_log)};
    engine = js.ObjectCallAsConstructor(context, js.ValueToObject(context, maker, NULL),
                                        COUNT_OF(hooks), hooks, NULL);
    js.ValueProtect(context, engine);
    enter_method = method("enter");
    copy_method = method("copy");
    return call(method("start"), 1, (JSValueRef[]){view_of(module, size)}, ENGINE_UNFIT);
}

void sandbox_engine_stop(void)
{
    if (context != NULL) {
        js.GlobalContextRelease(context);
    }
    context = NULL;
}

int32_t sandbox_engine_enter(uint32_t entry, uint32_t argument)
{
    const JSValueRef arguments[] = {js.ValueMakeNumber(context, entry),
                                    js.ValueMakeNumber(context, argument)};

    return call(enter_method, COUNT_OF(arguments), arguments, ENGINE_TRAPPED);
}

bool sandbox_engine_copy(uint32_t address, void *ours, size_t size, engine_way_t way)
{
    const JSValueRef arguments[] = {js.ValueMakeNumber(context, address), view_of(ours, size),
                                    js.ValueMakeNumber(context, way)};

    return call(copy_method, COUNT_OF(arguments), arguments, false) != 0;
}

/* For a build with sanitizers. JavaScriptCore packs its pointers, so its own blocks look lost; and
 * the leak checker crashes on the thread-local storage of a library that is loaded late. */

/* NOLINTBEGIN(bugprone-reserved-identifier): the names that the leak checker calls */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void)
{
    return "leak:libjavascriptcoregtk";
}

const char *__lsan_default_options(void)
{
    return "intercept_tls_get_addr=0:print_suppressions=0";
}
/* NOLINTEND(bugprone-reserved-identifier) */
