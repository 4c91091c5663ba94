/* Field names follow Microsoft's exFAT specification, sections 6 and 7. */
#include "kit/storage/fat/entry_set.h"

#include <string.h>

/* The first three entries of a set are its head. */
enum {
    STREAM = FAT_ENTRY_BYTES,
    NAME = 2 * FAT_ENTRY_BYTES,
    HEAD_SLOTS = 3,
    HEAD_BYTES = HEAD_SLOTS * FAT_ENTRY_BYTES,
};

static const fat_field_t SecondaryCount = {1, 1};
static const fat_field_t SetChecksum = {2, 2};
static const fat_field_t FileAttributes = {4, 2};
static const fat_field_t CreateDate = {10, 2};
static const fat_field_t LastModifiedDate = {14, 2};
static const fat_field_t LastAccessedDate = {18, 2};
static const fat_field_t GeneralSecondaryFlags = {STREAM + 1, 1};
static const fat_field_t NameLength = {STREAM + 3, 1};
static const fat_field_t NameHash = {STREAM + 4, 2};
static const fat_field_t ValidDataLength = {STREAM + 8, 8};
/* These two lie at the same place in every entry that has clusters. */
static const fat_field_t FirstCluster = {20, 4};
static const fat_field_t DataLength = {24, 8};

enum {
    TYPE_BITMAP = 0x81,
    TYPE_UP_CASE_TABLE = 0x82,
    TYPE_LABEL = 0x83,
    TYPE_FILE = 0x85,
    TYPE_FIRST_BENIGN_PRIMARY = 0xA0,
    TYPE_STREAM = 0xC0,
    TYPE_NAME = 0xC1,
    TYPE_FIRST_BENIGN_SECONDARY = 0xE0,
    ALLOCATION_POSSIBLE = 0x01,
    NO_FAT_CHAIN = 0x02,
    UNITS_A_SLOT = 15,
    LAST_ASCII = 0x7F,
};

static fat_field_t name_unit(uint32_t index)
{
    return (fat_field_t){(uint16_t)(2 + 2 * index), 2};
}

static uint16_t add_byte(uint16_t sum, uint8_t byte)
{
    return (uint16_t)(((uint32_t)sum << 15 | sum >> 1) + byte);
}

static uint16_t add_bytes(uint16_t sum, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        sum = add_byte(sum, bytes[i]);
    }
    return sum;
}

/* The checksum of the first `size` bytes of a set, which leaves out its own field. */
static uint16_t sum_head(const uint8_t *head, size_t size)
{
    return add_bytes(add_bytes(0, head, SetChecksum.at), head + FileAttributes.at,
                     size - FileAttributes.at);
}

/* Every up-case table must treat ASCII in this way (section 7.2.5). */
static uint32_t up_case(uint32_t unit)
{
    return unit >= 'a' && unit <= 'z' ? unit - ('a' - 'A') : unit;
}

static uint16_t hash_ascii(const char *name)
{
    uint16_t hash = 0;

    for (; *name != '\0'; name++) {
        hash = add_byte(add_byte(hash, (uint8_t)up_case((uint8_t)*name)), 0);
    }
    return hash;
}

static files_status_t copy_slot(fat_volume_t *volume, fat_cursor_t *cursor, fat_slot_t *slot,
                                uint8_t *out)
{
    uint8_t *bytes;
    const files_status_t status = fat_cursor_next(volume, cursor, slot, &bytes);

    if (status == FILES_OK) {
        memcpy(out, bytes, FAT_ENTRY_BYTES);
    }
    return status == FILES_END ? FILES_DAMAGED : status;
}

/* Reads on from a set's first entry, which is in `head`. */
static files_status_t read_set(fat_volume_t *volume, fat_cursor_t *cursor, uint8_t *head,
                               fat_long_name_t *name)
{
    uint8_t bytes[FAT_ENTRY_BYTES];
    uint32_t units = 0;
    fat_slot_t slot;

    FAT_TRY(copy_slot(volume, cursor, &slot, head + STREAM));
    name->unit_count = (uint16_t)fat_get(head, NameLength);
    if (head[STREAM] != TYPE_STREAM || name->unit_count == 0) {
        return FILES_DAMAGED;
    }
    uint16_t sum = sum_head(head, NAME);
    for (uint32_t i = 1; i < fat_get(head, SecondaryCount); i++) {
        const bool is_name = units < name->unit_count;

        FAT_TRY(copy_slot(volume, cursor, &slot, bytes));
        if (is_name ? bytes[0] != TYPE_NAME : bytes[0] < TYPE_FIRST_BENIGN_SECONDARY) {
            return FILES_DAMAGED;
        }
        for (uint32_t unit = 0; is_name && unit < UNITS_A_SLOT; unit++) {
            name->units[units++] = (uint16_t)fat_get(bytes, name_unit(unit));
        }
        sum = add_bytes(sum, bytes, sizeof bytes);
    }
    return units >= name->unit_count && sum == fat_get(head, SetChecksum) ? FILES_OK
                                                                          : FILES_DAMAGED;
}

static void read_clusters(const fat_volume_t *volume, const uint8_t *bytes, bool is_run,
                          fat_entry_t *entry)
{
    entry->size = fat_get_wide(bytes, DataLength);
    entry->chain = fat_chain_at(entry->size > 0 ? fat_get(bytes, FirstCluster) : 0,
                                is_run ? fat_clusters_for(volume, entry->size) : 0);
}

files_status_t exfat_set_next(fat_volume_t *volume, fat_folder_t *folder,
                              fat_long_name_t *long_name, fat_entry_t *entry,
                              char name[FILES_NAME_BYTES])
{
    uint8_t head[NAME];
    uint8_t *bytes;

    for (;;) {
        FAT_TRY(fat_folder_next(volume, folder, &entry->slot, &bytes));
        const uint8_t type = bytes[0];

        entry->is_bitmap = type == TYPE_BITMAP;
        if (type == TYPE_BITMAP || type == TYPE_UP_CASE_TABLE) {
            read_clusters(volume, bytes, false, entry);
            entry->attributes = long_name->unit_count = 0;
            name[0] = '\0';
            return FILES_OK;
        }
        if (type != TYPE_FILE) {
            folder->is_damaged |= type != TYPE_LABEL && type < TYPE_FIRST_BENIGN_PRIMARY;
            continue;
        }
        memcpy(head, bytes, FAT_ENTRY_BYTES);
        entry->rest_of_set = folder->cursor;
        const files_status_t status = read_set(volume, &folder->cursor, head, long_name);
        if (status != FILES_DAMAGED) {
            FAT_TRY(status);
            break;
        }
        folder->is_damaged = true;
        folder->cursor = entry->rest_of_set;
    }
    read_clusters(volume, head + STREAM, fat_get(head, GeneralSecondaryFlags) & NO_FAT_CHAIN,
                  entry);
    entry->valid_size = fat_get_wide(head, ValidDataLength);
    entry->attributes = (uint16_t)fat_get(head, FileAttributes);
    entry->name_hash = (uint16_t)fat_get(head, NameHash);
    fat_sole_name_text(long_name, name);
    return FILES_OK;
}

/* The volume's up-case table may turn a letter beyond ASCII into one within it. The stored hash is
 * of the name in capitals by that table, so it tells without the table being read. */
bool exfat_set_has_alias(const fat_entry_t *entry, const fat_long_name_t *long_name,
                         const char *wanted)
{
    bool may_match = strlen(wanted) == long_name->unit_count;

    for (uint32_t i = 0; may_match && i < long_name->unit_count; i++) {
        const uint32_t unit = long_name->units[i];
        const uint32_t letter = (uint8_t)wanted[i];
        may_match = letter <= LAST_ASCII && (unit > LAST_ASCII || up_case(unit) == up_case(letter));
    }
    return may_match && entry->name_hash == hash_ascii(wanted);
}

static void point_at(uint8_t *head, uint32_t cluster, uint32_t size)
{
    fat_put(head, GeneralSecondaryFlags, ALLOCATION_POSSIBLE);
    fat_put(head, ValidDataLength, size);
    fat_put(head + STREAM, FirstCluster, cluster);
    fat_put(head + STREAM, DataLength, size);
}

void exfat_set_draft_new(const uint8_t *name, uint32_t cluster, uint32_t size, fat_patch_t *patch)
{
    uint8_t *head = patch->bytes;
    uint8_t short_entry[FAT_ENTRY_BYTES] = {0};
    char text[FAT_SHORT_TEXT_BYTES];

    memcpy(short_entry, name, FAT_SHORT_NAME_BYTES);
    fat_short_name_text(short_entry, text);
    patch->size = HEAD_BYTES;
    head[0] = TYPE_FILE;
    head[STREAM] = TYPE_STREAM;
    head[NAME] = TYPE_NAME;
    fat_put(head, SecondaryCount, HEAD_SLOTS - 1);
    fat_put(head, FileAttributes, FAT_ARCHIVE);
    fat_put(head, CreateDate, FAT_FIRST_DATE);
    fat_put(head, LastModifiedDate, FAT_FIRST_DATE);
    fat_put(head, LastAccessedDate, FAT_FIRST_DATE);
    fat_put(head, NameLength, (uint32_t)strlen(text));
    fat_put(head, NameHash, hash_ascii(text));
    for (uint32_t i = 0; text[i] != '\0'; i++) {
        fat_put(head + NAME, name_unit(i), (uint8_t)text[i]);
    }
    point_at(head, cluster, size);
    fat_put(head, SetChecksum, sum_head(head, HEAD_BYTES));
}

/* Brings the head's sum to `wanted`, by bytes that no reader may interpret: three reserved ones of
 * the stream, and the last place for a letter if the name ends well before it. Each lands on other
 * bits of the sum. All are tried but the lowest, which is worked out backwards. */
static bool steer_sum(uint8_t *head, uint16_t wanted)
{
    enum { MIDDLE_AT = STREAM + 6, LOW_AT = STREAM + 16, HIGH_AT = HEAD_BYTES - 2, HIGHS = 4 };
    const bool has_spare_letter = fat_get(head, NameLength) < UNITS_A_SLOT - 1;

    for (int high = 0; high < (has_spare_letter ? HIGHS : 1); high++) {
        uint16_t after_low = wanted;

        head[HIGH_AT] = has_spare_letter ? (uint8_t)high : head[HIGH_AT];
        for (int at = HEAD_BYTES - 1; at > LOW_AT; at--) {
            const uint16_t turned = (uint16_t)(after_low - head[at]);
            after_low = (uint16_t)(turned << 1 | turned >> 15);
        }
        for (uint32_t middle = 0; middle <= 2 * UINT8_MAX; middle++) {
            head[MIDDLE_AT] = (uint8_t)fat_smaller(middle, UINT8_MAX);
            head[MIDDLE_AT + 1] = (uint8_t)(middle - head[MIDDLE_AT]);
            const uint16_t low = (uint16_t)(after_low - add_byte(sum_head(head, LOW_AT), 0));
            if (low <= UINT8_MAX) {
                head[LOW_AT] = (uint8_t)low;
                return true;
            }
        }
    }
    return false;
}

/* Other writers let a set begin in a sector's last slot, so that its checksum and its stream lie in
 * two sectors. A cut between two writes would lose the file, so such a set keeps its checksum. */
files_status_t exfat_set_draft_change(fat_volume_t *volume, const fat_entry_t *entry,
                                      uint32_t cluster, uint32_t size, fat_patch_t *patch)
{
    fat_cursor_t cursor = entry->rest_of_set;
    uint8_t *head = patch->bytes;
    uint8_t *sector;
    fat_slot_t stream_slot, slot;

    FAT_TRY(fat_window_load(volume, &volume->data, entry->slot.sector, &sector));
    memcpy(head, sector + entry->slot.offset, FAT_ENTRY_BYTES);
    FAT_TRY(copy_slot(volume, &cursor, &stream_slot, head + STREAM));
    FAT_TRY(copy_slot(volume, &cursor, &slot, head + NAME));
    const uint16_t old_sum = sum_head(head, HEAD_BYTES);

    point_at(head, cluster, size);
    patch->size = 2 * FAT_ENTRY_BYTES;
    if (stream_slot.sector != entry->slot.sector) {
        const bool is_steered = steer_sum(head, old_sum);
        memmove(patch->bytes, head + STREAM, patch->size);
        patch->slot = stream_slot;
        return is_steered ? FILES_OK : FILES_FOLDER_FULL;
    }
    if (!(entry->attributes & FAT_FOLDER)) {
        fat_put(head, FileAttributes, entry->attributes | FAT_ARCHIVE);
    }
    uint16_t sum = sum_head(head, HEAD_BYTES);
    for (uint32_t i = HEAD_SLOTS; i <= fat_get(head, SecondaryCount); i++) {
        FAT_TRY(copy_slot(volume, &cursor, &slot, head + NAME));
        sum = add_bytes(sum, head + NAME, FAT_ENTRY_BYTES);
    }
    fat_put(head, SetChecksum, sum);
    patch->slot = entry->slot;
    return FILES_OK;
}
