/* score_packer.h - a score's commands as bytes, with SCORE_REPEAT for what has come before. */
#ifndef TOOLS_ASSETS_SCORE_PACKER_H
#define TOOLS_ASSETS_SCORE_PACKER_H

#include "tools/assets/bytes.h"

/* A command's byte, with the number that follows it above. */
typedef uint32_t command_t;

static inline command_t command_of(int byte, int number)
{
    return (command_t)byte | (command_t)number << 8;
}

typedef struct {
    command_t *first, *loop, *end; /* at the end, it jumps to `loop` */
    size_t offset;                 /* of its first byte, once it is packed */
} track_t;

/* The tracks must follow each other in one array. Free the result's data. */
bytes_t score_pack(track_t *tracks, int count);

#endif
