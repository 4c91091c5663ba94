#include "console/cart/owners.h"

#include "console/state.h"
#include "kit/base/crc32.h"

enum { CLAIMS_VERSION = 1 };

/* Stored as it is: every target keeps the low byte first. */
typedef struct {
    uint32_t by_id, by_identity;
} claim_t;

static bool is_built_in(const console_t *console, uint32_t owner)
{
    const game_t *const *game = console->config.games;

    while (*game != NULL && save_log_owner((*game)->id) != owner) {
        game++;
    }
    return *game != NULL;
}

static claim_t claim_of(const console_t *console, const uint8_t *head)
{
    const uint32_t by_id = save_log_owner(cart_head_id(head));
    uint32_t mixed = crc32_add(by_id, cart_head_identity(head), CART_IDENTITY_BYTES);

    /* Ids whose checksums collide would still do so here, so they are mixed in another way too. */
    for (const char *letter = cart_head_id(head); *letter != '\0'; letter++) {
        mixed = mixed * 31 + (uint8_t)*letter;
    }
    /* A file can be made to give any number. */
    while (mixed == SAVE_LOG_CONSOLE_OWNER || is_built_in(console, mixed)) {
        mixed++;
    }
    return (claim_t){by_id, mixed};
}

static bool read_claim(const save_log_t *log, int index, claim_t *claim)
{
    const save_log_record_t *record =
        save_log_find(log, SAVE_LOG_CONSOLE_OWNER, SAVE_LOG_KEY_CLAIMS);

    return record != NULL &&
           save_log_read_part(log, record, (size_t)index * sizeof *claim, claim, sizeof *claim);
}

static bool is_anothers(const console_t *console, claim_t own)
{
    claim_t claim;

    if (is_built_in(console, own.by_id)) {
        return true;
    }
    for (int index = 0; read_claim(&console->log, index, &claim); index++) {
        if (claim.by_id == own.by_id) {
            return claim.by_identity != own.by_identity &&
                   save_log_has_owner(&console->log, own.by_id);
        }
    }
    return false;
}

uint32_t cart_owners_find(const console_t *console, const uint8_t *head)
{
    const claim_t own = claim_of(console, head);

    return save_log_has_owner(&console->log, own.by_identity) || is_anothers(console, own)
               ? own.by_identity
               : own.by_id;
}

/* Claims that guard nothing are dropped, so there are never more than there are records. */
uint32_t cart_owners_claim(console_t *console, const uint8_t *head)
{
    const saves_t saves = {.log = &console->log, .owner = SAVE_LOG_CONSOLE_OWNER};
    const claim_t own = claim_of(console, head);
    claim_t claims[SAVE_LOG_INDEX_SIZE + 1];
    int count = 0;

    if (cart_owners_find(console, head) != own.by_id) {
        return own.by_identity;
    }
    for (int index = 0; count < SAVE_LOG_INDEX_SIZE && read_claim(saves.log, index, &claims[count]);
         index++) {
        if (memcmp(&claims[count], &own, sizeof own) == 0) {
            return own.by_id;
        }
        count +=
            claims[count].by_id != own.by_id && save_log_has_owner(saves.log, claims[count].by_id);
    }
    claims[count++] = own;
    saves_write(&saves, SAVE_LOG_KEY_CLAIMS, CLAIMS_VERSION, claims, (size_t)count * sizeof own);
    return own.by_id;
}

/* Returns how many are left. */
static int strike_out(uint32_t *owners, int count, uint32_t owner)
{
    for (int i = 0; i < count; i++) {
        if (owners[i] == owner) {
            owners[i] = owners[--count];
        }
    }
    return count;
}

int cart_owners_list_absent(const console_t *console, uint32_t owners[SAVE_LOG_INDEX_SIZE])
{
    int count = 0;

    for (int i = 0; i < console->log.record_count; i++) {
        const uint32_t owner = console->log.records[i].owner;

        if (owner != SAVE_LOG_CONSOLE_OWNER && !is_built_in(console, owner)) {
            count = strike_out(owners, count, owner);
            owners[count++] = owner;
        }
    }
    for (int rank = 0; rank < console->shelf.count; rank++) {
        count =
            strike_out(owners, count, cart_owners_find(console, cart_shelf_head(console, rank)));
    }
    return count;
}
