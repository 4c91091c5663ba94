/* engine.h on JavaScriptCore, which compiles WebAssembly to this computer's own code. Its scripts
 * have no files, network or timers, and it starts only when a cartridge does. */
#include "ports/virtual/sandbox/engine.h"

#include <JavaScriptCore/JavaScript.h>

#include "kit/base/log.h"
#include "kit/base/maths.h"

enum { REQUEST_NUMBERS = 5 };

/* engine.js, with its class as its value. */
static const unsigned char script[] = {
#include "engine_script.inc"
    '\0'};

static JSGlobalContextRef context;
static JSObjectRef engine, enter_method, copy_method;

static JSValueRef on_request(JSContextRef caller, JSObjectRef function, JSObjectRef self,
                             size_t count, const JSValueRef arguments[], JSValueRef *exception)
{
    uint32_t numbers[REQUEST_NUMBERS] = {0};

    (void)function, (void)self;
    for (size_t i = 0; i < count && i < REQUEST_NUMBERS; i++) {
        numbers[i] = (uint32_t)(int32_t)JSValueToNumber(caller, arguments[i], exception);
    }
    return JSValueMakeNumber(
        caller, sandbox_serve(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]));
}

static JSValueRef on_log(JSContextRef caller, JSObjectRef function, JSObjectRef self, size_t count,
                         const JSValueRef arguments[], JSValueRef *exception)
{
    JSStringRef text = JSValueToStringCopy(caller, arguments[0], exception);
    char line[LOG_BYTES_MAX];

    (void)function, (void)self, (void)count;
    JSStringGetUTF8CString(text, line, sizeof line);
    JSStringRelease(text);
    log_write_line(line);
    return JSValueMakeUndefined(caller);
}

static JSObjectRef method(const char *name)
{
    JSStringRef key = JSStringCreateWithUTF8CString(name);
    JSValueRef value = JSObjectGetProperty(context, engine, key, NULL);

    JSStringRelease(key);
    return JSValueToObject(context, value, NULL);
}

static int32_t call(JSObjectRef function, size_t count, const JSValueRef arguments[],
                    int32_t if_it_throws)
{
    JSValueRef answer = JSObjectCallAsFunction(context, function, engine, count, arguments, NULL);

    return answer != NULL ? (int32_t)JSValueToNumber(context, answer, NULL) : if_it_throws;
}

static void leave_alone(void *bytes, void *unused)
{
    (void)bytes, (void)unused;
}

/* engine.js keeps no view beyond the call that it is given to. */
static JSValueRef view_of(const void *bytes, size_t size)
{
    return JSObjectMakeTypedArrayWithBytesNoCopy(context, kJSTypedArrayTypeUint8Array,
                                                 (void *)bytes, size, leave_alone, NULL, NULL);
}

int32_t engine_start(const uint8_t *module, size_t size)
{
    engine_stop();
    context = JSGlobalContextCreate(NULL);

    JSStringRef source = JSStringCreateWithUTF8CString((const char *)script);
    JSValueRef maker = JSEvaluateScript(context, source, NULL, NULL, 1, NULL);
    JSStringRelease(source);
    if (maker == NULL) {
        return ENGINE_MISSING;
    }
    const JSValueRef hooks[] = {JSObjectMakeFunctionWithCallback(context, NULL, on_request),
                                JSObjectMakeFunctionWithCallback(context, NULL, on_log)};
    engine = JSObjectCallAsConstructor(context, JSValueToObject(context, maker, NULL),
                                       COUNT_OF(hooks), hooks, NULL);
    JSValueProtect(context, engine);
    enter_method = method("enter");
    copy_method = method("copy");
    return call(method("start"), 1, (JSValueRef[]){view_of(module, size)}, ENGINE_UNFIT);
}

void engine_stop(void)
{
    if (context != NULL) {
        JSGlobalContextRelease(context);
    }
    context = NULL;
}

int32_t engine_enter(uint32_t entry, uint32_t argument)
{
    const JSValueRef arguments[] = {JSValueMakeNumber(context, entry),
                                    JSValueMakeNumber(context, argument)};

    return call(enter_method, COUNT_OF(arguments), arguments, ENGINE_TRAPPED);
}

bool engine_copy(uint32_t address, void *ours, size_t size, engine_way_t way)
{
    const JSValueRef arguments[] = {JSValueMakeNumber(context, address), view_of(ours, size),
                                    JSValueMakeNumber(context, way)};

    return call(copy_method, COUNT_OF(arguments), arguments, false) != 0;
}
