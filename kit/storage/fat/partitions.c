/* Field names follow chapter 5 of the UEFI specification. */
#include "kit/storage/fat/partitions.h"

#include <string.h>

#include "kit/base/crc32.h"
#include "kit/base/maths.h"

static const fat_field_t MBR_BootIndicator = {0, 1};
static const fat_field_t MBR_OSType = {4, 1};
static const fat_field_t MBR_StartingLBA = {8, 4};
static const fat_field_t MBR_SizeInLBA = {12, 4};
static const fat_field_t MBR_Signature = {510, 2};
static const fat_field_t GPT_HeaderSize = {12, 4};
static const fat_field_t GPT_HeaderCRC32 = {16, 4};
static const fat_field_t GPT_MyLBA = {24, 8};
static const fat_field_t GPT_AlternateLBA = {32, 8};
static const fat_field_t GPT_FirstUsableLBA = {40, 8};
static const fat_field_t GPT_LastUsableLBA = {48, 8};
static const fat_field_t GPT_PartitionEntryLBA = {72, 8};
static const fat_field_t GPT_NumberOfPartitionEntries = {80, 4};
static const fat_field_t GPT_SizeOfPartitionEntry = {84, 4};
static const fat_field_t GPT_PartitionEntryArrayCRC32 = {88, 4};
static const fat_field_t GPT_PartitionTypeGUID = {0, 4}; /* its start tells the types apart */
static const fat_field_t GPT_StartingLBA = {32, 8};
static const fat_field_t GPT_EndingLBA = {40, 8};
static const fat_field_t GPT_Attributes = {48, 8};

enum {
    SIGNATURE = 0xAA55,
    MBR_ENTRIES = 4,
    MBR_ENTRIES_AT = 446,
    MBR_ENTRY_BYTES = 16,
    MBR_BOOTABLE = 0x80,
    MBR_TYPE_GPT = 0xEE,
    GPT_HEADER_SECTOR = 1,
    GPT_HEADER_BYTES_MIN = 92,
    GPT_ENTRY_BYTES_MIN = 128,
    GPT_ARRAY_BYTES_MAX = 1024 * GPT_ENTRY_BYTES_MIN,
};

static const uint8_t mbr_data_types[] = {0x01, 0x04, 0x06, 0x07, 0x0B, 0x0C, 0x0E};
static const uint8_t mbr_extended_types[] = {0x05, 0x0F, 0x85};
/* The hidden forms of the data types, makers' tools, recovery, and EFI. */
static const uint8_t mbr_service_types[] = {0x11, 0x14, 0x16, 0x17, 0x1B, 0x1C,
                                            0x1E, 0x12, 0xDE, 0x27, 0xEA, 0xEF};

static const uint32_t gpt_basic_data = 0xEBD0A0A2;
/* EFI, Windows recovery, Microsoft reserved, extended boot loader and Apple boot. */
static const uint32_t gpt_service_types[] = {0xC12A7328, 0xDE94BBA4, 0xE3C9E316, 0xBC13C2FF,
                                             0x426F7453};
static const uint64_t gpt_required_or_hidden = 1 | (uint64_t)1 << 62;

#define IS_AMONG(type, types) (memchr(types, (int)(type), sizeof(types)) != NULL)

typedef struct {
    uint32_t type; /* 0 if the entry is not in use */
    fat_run_t sectors;
} mbr_entry_t;

static void claim(const fat_volume_t *volume, fat_partitions_t *list, uint64_t first,
                  uint64_t count, fat_use_t use)
{
    if (first >= volume->card_sectors) {
        return;
    }
    if (list->count == FAT_CLAIMS_MAX) {
        list->is_incomplete = true;
        return;
    }
    list->claims[list->count++] =
        (fat_claim_t){{(uint32_t)first, fat_smaller(count, UINT32_MAX)}, use};
}

static fat_use_t gpt_use(const uint8_t *entry)
{
    const uint32_t type = fat_get(entry, GPT_PartitionTypeGUID);
    bool is_service = fat_get_wide(entry, GPT_Attributes) & gpt_required_or_hidden;

    for (int i = 0; i < COUNT_OF(gpt_service_types); i++) {
        is_service |= type == gpt_service_types[i];
    }
    return is_service ? FAT_USE_SERVICE : type == gpt_basic_data ? FAT_USE_DATA : FAT_USE_OTHER;
}

static bool is_gpt_header(const uint8_t *header, uint32_t sector)
{
    static const uint32_t blank_checksum = 0;
    const uint32_t size = fat_get(header, GPT_HeaderSize);
    const uint32_t rest_at = GPT_HeaderCRC32.at + sizeof blank_checksum;

    if (memcmp(header, "EFI PART", strlen("EFI PART")) != 0 || size < GPT_HEADER_BYTES_MIN ||
        size > CARD_SECTOR_BYTES || fat_get_wide(header, GPT_MyLBA) != sector) {
        return false;
    }
    uint32_t checksum = crc32_add(0, header, GPT_HeaderCRC32.at);
    checksum = crc32_add(checksum, &blank_checksum, sizeof blank_checksum);
    return crc32_add(checksum, header + rest_at, size - rest_at) ==
           fat_get(header, GPT_HeaderCRC32);
}

static files_status_t read_gpt_copy(fat_volume_t *volume, fat_partitions_t *list, uint32_t sector)
{
    static const uint8_t unused_type[16] = {0};
    uint8_t *bytes;

    FAT_TRY(fat_window_load(volume, &volume->data, sector, &bytes));
    const uint32_t array = fat_smaller(fat_get_wide(bytes, GPT_PartitionEntryLBA), UINT32_MAX);
    const uint32_t entry_bytes = fat_get(bytes, GPT_SizeOfPartitionEntry);
    const uint64_t size = (uint64_t)fat_get(bytes, GPT_NumberOfPartitionEntries) * entry_bytes;
    const uint32_t wanted_checksum = fat_get(bytes, GPT_PartitionEntryArrayCRC32);
    const uint64_t last_usable = fat_get_wide(bytes, GPT_LastUsableLBA);
    const uint64_t last =
        fat_get_wide(bytes, sector == GPT_HEADER_SECTOR ? GPT_AlternateLBA : GPT_MyLBA);
    uint32_t checksum = 0;

    if (!is_gpt_header(bytes, sector) || entry_bytes % GPT_ENTRY_BYTES_MIN != 0 ||
        size > GPT_ARRAY_BYTES_MAX) {
        return FILES_DAMAGED;
    }
    claim(volume, list, 0, fat_get_wide(bytes, GPT_FirstUsableLBA), FAT_USE_TABLE);
    claim(volume, list, last_usable + 1, last - last_usable, FAT_USE_TABLE);
    for (uint32_t at = 0; at < size; at += GPT_ENTRY_BYTES_MIN) {
        FAT_TRY(fat_window_load(volume, &volume->data, array + at / CARD_SECTOR_BYTES, &bytes));
        const uint8_t *entry = bytes + at % CARD_SECTOR_BYTES;
        const uint64_t first = fat_get_wide(entry, GPT_StartingLBA);
        const uint64_t end = fat_get_wide(entry, GPT_EndingLBA) + 1;

        checksum = crc32_add(checksum, entry, GPT_ENTRY_BYTES_MIN);
        if (at % entry_bytes == 0 && memcmp(entry, unused_type, sizeof unused_type) != 0) {
            claim(volume, list, first, end > first ? end - first : 0, gpt_use(entry));
        }
    }
    return checksum == wanted_checksum ? FILES_OK : FILES_DAMAGED;
}

/* The spare copy is sought where the guarding MBR entry ends. After an image has been copied to a
 * larger card, the one in the card's last sector belongs to an earlier table. */
static files_status_t read_gpt(fat_volume_t *volume, fat_partitions_t *list, fat_run_t guarded)
{
    const uint32_t headers[] = {
        GPT_HEADER_SECTOR,
        fat_smaller((uint64_t)guarded.first + guarded.count, volume->card_sectors) - 1};
    const int count = list->count;

    for (int i = 0; i < COUNT_OF(headers); i++) {
        const files_status_t status = read_gpt_copy(volume, list, headers[i]);
        if (status != FILES_DAMAGED) {
            return status;
        }
        list->count = count;
    }
    list->is_incomplete = true;
    return FILES_OK;
}

/* Reads the four entries of the MBR, or of a link in the chain of logical partitions. */
static files_status_t read_entries(fat_volume_t *volume, uint32_t sector,
                                   mbr_entry_t entries[MBR_ENTRIES], bool *is_credible)
{
    uint8_t *bytes;

    FAT_TRY(fat_window_load(volume, &volume->data, sector, &bytes));
    const bool is_signed = fat_get(bytes, MBR_Signature) == SIGNATURE;

    *is_credible = is_signed;
    for (int i = 0; i < MBR_ENTRIES; i++) {
        const uint8_t *entry = bytes + MBR_ENTRIES_AT + i * MBR_ENTRY_BYTES;

        *is_credible &= (fat_get(entry, MBR_BootIndicator) & ~MBR_BOOTABLE) == 0;
        entries[i] =
            (mbr_entry_t){is_signed ? fat_get(entry, MBR_OSType) : 0,
                          {fat_get(entry, MBR_StartingLBA), fat_get(entry, MBR_SizeInLBA)}};
    }
    return FILES_OK;
}

static void claim_entry(const fat_volume_t *volume, fat_partitions_t *list, uint32_t base,
                        mbr_entry_t entry)
{
    if (entry.type != 0 && entry.type != MBR_TYPE_GPT &&
        !IS_AMONG(entry.type, mbr_extended_types)) {
        claim(volume, list, (uint64_t)base + entry.sectors.first, entry.sectors.count,
              IS_AMONG(entry.type, mbr_data_types)      ? FAT_USE_DATA
              : IS_AMONG(entry.type, mbr_service_types) ? FAT_USE_SERVICE
                                                        : FAT_USE_OTHER);
    }
}

static bool is_known_link(const fat_partitions_t *list, uint64_t sector)
{
    for (int i = 0; i < list->count; i++) {
        if (list->claims[i].use == FAT_USE_TABLE && list->claims[i].sectors.first == sector) {
            return true;
        }
    }
    return false;
}

/* A chain that loops has shown all of its partitions by the time that it comes round. */
static files_status_t read_logical(fat_volume_t *volume, fat_partitions_t *list, uint32_t base)
{
    uint64_t link = base;

    while (link != 0 && link < volume->card_sectors && !list->is_incomplete &&
           !is_known_link(list, link)) {
        const uint32_t sector = (uint32_t)link;
        mbr_entry_t entries[MBR_ENTRIES];
        bool is_credible;

        FAT_TRY(read_entries(volume, sector, entries, &is_credible));
        claim(volume, list, sector, 1, FAT_USE_TABLE);
        for (int i = 0; i < MBR_ENTRIES; i++) {
            claim_entry(volume, list, sector, entries[i]);
            if (link == sector && IS_AMONG(entries[i].type, mbr_extended_types)) {
                link = (uint64_t)base + entries[i].sectors.first;
            }
        }
    }
    return FILES_OK;
}

/* A GPT counts only where the MBR names it: tools that write a plain MBR leave an old GPT behind.
 * Where the MBR has partitions beside it, both tables' claims hold. */
files_status_t fat_partitions_read(fat_volume_t *volume, fat_partitions_t *list)
{
    mbr_entry_t entries[MBR_ENTRIES];

    list->count = 0;
    list->is_incomplete = false;
    FAT_TRY(read_entries(volume, 0, entries, &list->is_credible));
    for (int i = 0; i < MBR_ENTRIES; i++) {
        if (entries[i].type == MBR_TYPE_GPT) {
            FAT_TRY(read_gpt(volume, list, entries[i].sectors));
            break;
        }
    }
    for (int i = 0; i < MBR_ENTRIES; i++) {
        claim_entry(volume, list, 0, entries[i]);
    }
    for (int i = 0; i < MBR_ENTRIES; i++) {
        if (IS_AMONG(entries[i].type, mbr_extended_types)) {
            FAT_TRY(read_logical(volume, list, entries[i].sectors.first));
        }
    }
    return FILES_OK;
}
