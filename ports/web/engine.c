/* engine.h, by the browser's own WebAssembly. */
#include "ports/virtual/sandbox/engine.h"

#include "ports/web/web.h"

WEB_IMPORT(engine, start) int32_t page_engine_start(const uint8_t *module, size_t size);
WEB_IMPORT(engine, stop) void page_engine_stop(void);
WEB_IMPORT(engine, enter) int32_t page_engine_enter(uint32_t entry, uint32_t argument);
WEB_IMPORT(engine, copy)
bool page_engine_copy(uint32_t address, void *ours, size_t size, engine_way_t way);

int32_t sandbox_engine_start(const uint8_t *module, size_t size)
{
    return page_engine_start(module, size);
}

void sandbox_engine_stop(void)
{
    page_engine_stop();
}

int32_t sandbox_engine_enter(uint32_t entry, uint32_t argument)
{
    return page_engine_enter(entry, argument);
}

bool sandbox_engine_copy(uint32_t address, void *ours, size_t size, engine_way_t way)
{
    return page_engine_copy(address, ours, size, way);
}

WEB_EXPORT(int32_t, serve, (uint32_t request, uint32_t a, uint32_t b, uint32_t c, uint32_t d))
{
    return sandbox_serve(request, a, b, c, d);
}
