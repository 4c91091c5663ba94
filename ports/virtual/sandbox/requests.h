/* requests.h - answers what a module asks for. Nothing in a request is trusted. */
#ifndef PORTS_VIRTUAL_SANDBOX_REQUESTS_H
#define PORTS_VIRTUAL_SANDBOX_REQUESTS_H

#include "cartridge/wasm/boundary.h"
#include "kit/gfx/listener.h"
#include "kit/io.h"

enum { REQUESTS_TEXT_BYTES = BOUNDARY_BLOCK_BYTES + 1 };

/* All zeros allows only the log. */
typedef struct {
    const game_io_t *io;            /* while the game is being played */
    const gfx_listener_t *listener; /* during ENTER_LISTEN */
    const files_t *dropped;         /* of which only `dropped_path` may be read */
    char dropped_path[FILES_PATH_BYTES];
    uint32_t talk_bytes;    /* in this entry */
    uint32_t written_bytes; /* to files, since the game started */
    char complaint[112];    /* why a request ended the game */
} requests_t;

/* Below 0, with a complaint, if the game must end. */
int32_t sandbox_requests_serve(requests_t *requests, uint32_t request, uint32_t a, uint32_t b,
                               uint32_t c, uint32_t d);

/* Fetches text that is safe to print on a terminal. False if it is not in the module's memory. */
bool sandbox_requests_read_text(boundary_text_t text, char out[REQUESTS_TEXT_BYTES]);

#endif
