/* head.h - the first bytes of a header that is known to be good, which name a cartridge and its
 * version. Lists look at them where they lie, as reading a whole header takes far longer. */
#ifndef CONSOLE_CART_HEAD_H
#define CONSOLE_CART_HEAD_H

#include <string.h>

#include "console/cart/format.h"

enum { CART_HEAD_BYTES = CART_TITLE_AT + CART_TITLE_BYTES };

static inline const uint8_t *cart_head_identity(const uint8_t *head)
{
    return head + CART_IDENTITY_AT;
}

static inline const char *cart_head_id(const uint8_t *head)
{
    return (const char *)head + CART_ID_AT;
}

static inline const char *cart_head_title(const uint8_t *head)
{
    return (const char *)head + CART_TITLE_AT;
}

/* Whether it is any version of this game. */
static inline bool cart_head_is(const uint8_t *head, const uint8_t *identity, const char *id)
{
    return memcmp(cart_head_identity(head), identity, CART_IDENTITY_BYTES) == 0 &&
           strcmp(cart_head_id(head), id) == 0;
}

#endif
