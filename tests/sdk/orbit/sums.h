#ifndef SUMS_H
#define SUMS_H

#include "kit/game.h"

KIT_BEGIN_C

/* A checksum of the bits of many results of the operations that are the same on every target. */
unsigned exact_sums(uint32_t seed);

int median(int *numbers, int count);
int descend(int levels);

KIT_END_C

#endif
