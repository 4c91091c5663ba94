/* The kit's log, for every program on a computer. */
#include "kit/base/log.h"

#include <stdio.h>

void log_write_line(const char *line)
{
    fprintf(stderr, "%s\n", line);
}
