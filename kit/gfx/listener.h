/* listener.h - hears a picture's words and controls, for scripts and screen readers. */
#ifndef KIT_GFX_LISTENER_H
#define KIT_GFX_LISTENER_H

#include <stdbool.h>

#include "kit/base/rect.h"

/* A label or a paragraph is heard whole. Any of the functions may be NULL. */
typedef struct {
    void *context;
    void (*words)(void *context, const char *text);
    void (*control)(void *context, const char *label, rect_t rect, bool focused);
    void (*cover_controls)(void *context);
    void (*description)(void *context, const char *text); /* of the control heard last */
} gfx_listener_t;

#endif
