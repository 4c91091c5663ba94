/* Field names follow Microsoft's FAT specification; the partition tables, UEFI's chapter 5. */
#include "kit/storage/fat/volume.h"

#include <string.h>

#include "kit/base/pack.h"

static const fat_field_t BPB_BytsPerSec = {11, 2};
static const fat_field_t BPB_SecPerClus = {13, 1};
static const fat_field_t BPB_RsvdSecCnt = {14, 2};
static const fat_field_t BPB_NumFATs = {16, 1};
static const fat_field_t BPB_RootEntCnt = {17, 2};
static const fat_field_t BPB_TotSec16 = {19, 2};
static const fat_field_t BPB_FATSz16 = {22, 2};
static const fat_field_t BPB_TotSec32 = {32, 4};
static const fat_field_t BPB_FATSz32 = {36, 4};
static const fat_field_t BPB_ExtFlags = {40, 2};
static const fat_field_t BPB_RootClus = {44, 4};
static const fat_field_t BPB_FSInfo = {48, 2};
static const fat_field_t FSI_Free_Count = {488, 4};
static const fat_field_t FSI_Nxt_Free = {492, 4};
static const fat_field_t MBR_Signature = {510, 2};
static const fat_field_t MBR_OSType = {4, 1};
static const fat_field_t MBR_StartingLBA = {8, 4};
static const fat_field_t GPT_PartitionEntryLBA = {72, 4};
static const fat_field_t GPT_PartitionType = {0, 4};
static const fat_field_t GPT_StartingLBA = {32, 4};

enum {
    BOOT_SIGNATURE = 0xAA55,
    OEM_NAME_AT = 3,
    ENTRY_BYTES = 32,
    SECTOR_BYTES_MAX = 4096,
    FAT16_CLUSTERS_MIN = 4085,
    FAT16_CLUSTERS_MAX = 65524,
    FAT32_CLUSTERS_MAX = 0x0FFFFFF4,
    ONE_TABLE_IN_USE = 0x80, /* in BPB_ExtFlags, whose low bits then say which */
    TABLE_IN_USE_MASK = 0x0F,
    PARTITIONS = 4,
    MBR_ENTRIES_AT = 446,
    MBR_ENTRY_BYTES = 16,
    MBR_TYPE_GPT = 0xEE,
    GPT_HEADER_SECTOR = 1,
    GPT_ENTRY_BYTES = 128,
};

static const uint32_t gpt_type_basic_data = 0xEBD0A0A2; /* the start of its GUID */

uint32_t fat_get(const uint8_t *bytes, fat_field_t field)
{
    unpack_t in = {.bytes = bytes + field.at, .size = field.width};
    return unpack_number(&in, field.width, UINT32_MAX);
}

void fat_put(uint8_t *bytes, fat_field_t field, uint32_t value)
{
    pack_t out = {.bytes = bytes + field.at, .capacity = field.width};
    pack_number(&out, value, field.width);
}

static files_status_t card_result(fat_volume_t *volume, card_status_t status)
{
    if (status == CARD_OK) {
        return FILES_OK;
    }
    volume->mounted = false;
    return status == CARD_ABSENT ? FILES_NO_CARD : FILES_CARD_FAILED;
}

files_status_t fat_volume_read(fat_volume_t *volume, uint32_t sector, void *out, uint32_t count)
{
    return card_result(volume, volume->card->read(volume->card->context, sector, out, count));
}

files_status_t fat_volume_write(fat_volume_t *volume, uint32_t sector, const void *data)
{
    if (volume->data.sector == sector && data != volume->data.bytes) {
        volume->data.loaded = false;
    }
    return card_result(volume, volume->card->write(volume->card->context, sector, data, 1));
}

files_status_t fat_volume_load(fat_volume_t *volume, fat_cache_t *cache, uint32_t sector)
{
    if (!cache->loaded || cache->sector != sector) {
        cache->loaded = false;
        FAT_TRY(fat_volume_read(volume, sector, cache->bytes, 1));
        cache->sector = sector;
        cache->loaded = true;
    }
    return FILES_OK;
}

static bool is_power_of_two(uint32_t value)
{
    return value != 0 && (value & (value - 1)) == 0;
}

static uint32_t get_either(const uint8_t *boot, fat_field_t narrow, fat_field_t wide)
{
    return fat_get(boot, narrow) != 0 ? fat_get(boot, narrow) : fat_get(boot, wide);
}

static bool is_boot_sector(const uint8_t *boot)
{
    const uint32_t sector_bytes = fat_get(boot, BPB_BytsPerSec);
    const uint32_t copies = fat_get(boot, BPB_NumFATs);

    return is_power_of_two(sector_bytes) && sector_bytes >= CARD_SECTOR_BYTES &&
           sector_bytes <= SECTOR_BYTES_MAX && is_power_of_two(fat_get(boot, BPB_SecPerClus)) &&
           fat_get(boot, BPB_RsvdSecCnt) != 0 && (copies == 1 || copies == 2);
}

static files_status_t read_fat32_fields(fat_volume_t *volume, uint32_t start, uint32_t scale)
{
    const uint8_t *boot = volume->data.bytes;
    const uint32_t flags = fat_get(boot, BPB_ExtFlags);
    const uint32_t summary = fat_get(boot, BPB_FSInfo);

    volume->root_cluster = fat_get(boot, BPB_RootClus);
    if (!fat_is_cluster(volume, volume->root_cluster)) {
        return FILES_DAMAGED;
    }
    if (flags & ONE_TABLE_IN_USE) {
        if ((flags & TABLE_IN_USE_MASK) >= volume->table_copies) {
            return FILES_DAMAGED;
        }
        volume->table_start += (flags & TABLE_IN_USE_MASK) * volume->table_sectors;
        volume->table_copies = 1;
    }
    if (summary == 0 || summary >= fat_get(boot, BPB_RsvdSecCnt)) {
        return FILES_OK;
    }
    FAT_TRY(fat_volume_load(volume, &volume->data, start + summary * scale));
    if (memcmp(volume->data.bytes, "RRaA", strlen("RRaA")) == 0) {
        const uint32_t free_count = fat_get(volume->data.bytes, FSI_Free_Count);
        volume->summary_sector = volume->data.sector;
        volume->free_count = free_count <= volume->cluster_count ? free_count : UINT32_MAX;
        volume->search_start = fat_get(volume->data.bytes, FSI_Nxt_Free);
    }
    return FILES_OK;
}

/* Takes the layout from the boot sector at `start`, and makes sure that all of it is on the card.
 */
static files_status_t read_layout(fat_volume_t *volume, uint32_t start, uint32_t card_sectors)
{
    const uint8_t *boot = volume->data.bytes;

    FAT_TRY(fat_volume_load(volume, &volume->data, start));
    if (memcmp(boot + OEM_NAME_AT, "EXFAT   ", strlen("EXFAT   ")) == 0) {
        return FILES_EXFAT;
    }
    if (!is_boot_sector(boot)) {
        return FILES_NO_FILE_SYSTEM;
    }
    /* The file system's sectors may be larger than the card's. */
    const uint32_t sector_bytes = fat_get(boot, BPB_BytsPerSec);
    const uint32_t scale = sector_bytes / CARD_SECTOR_BYTES;
    const uint64_t total = (uint64_t)get_either(boot, BPB_TotSec16, BPB_TotSec32) * scale;
    const uint64_t table = (uint64_t)get_either(boot, BPB_FATSz16, BPB_FATSz32) * scale;
    const uint32_t reserved = fat_get(boot, BPB_RsvdSecCnt) * scale;

    volume->is_fat32 = fat_get(boot, BPB_FATSz16) == 0;
    volume->table_copies = fat_get(boot, BPB_NumFATs);
    volume->root_entries = fat_get(boot, BPB_RootEntCnt);
    const uint32_t root =
        (volume->root_entries * ENTRY_BYTES + sector_bytes - 1) / sector_bytes * scale;
    const uint64_t before_data = reserved + table * volume->table_copies + root;
    if (total > card_sectors - start || before_data >= total) {
        return FILES_DAMAGED;
    }
    volume->table_start = start + reserved;
    volume->table_sectors = (uint32_t)table;
    volume->data_start = start + (uint32_t)before_data;
    volume->root_start = volume->data_start - root;
    volume->cluster_sectors = fat_get(boot, BPB_SecPerClus) * scale;
    volume->cluster_count = (uint32_t)(total - before_data) / volume->cluster_sectors;
    if (!volume->is_fat32 && volume->cluster_count < FAT16_CLUSTERS_MIN) {
        return FILES_NO_FILE_SYSTEM; /* FAT12 */
    }
    const uint64_t table_entries = table * (CARD_SECTOR_BYTES / (volume->is_fat32 ? 4 : 2));
    if (volume->cluster_count > (volume->is_fat32 ? FAT32_CLUSTERS_MAX : FAT16_CLUSTERS_MAX) ||
        volume->cluster_count + FAT_FIRST_CLUSTER > table_entries) {
        return FILES_DAMAGED;
    }
    return volume->is_fat32 ? read_fat32_fields(volume, start, scale) : FILES_OK;
}

/* Only partitions for data count: a Mac puts a FAT partition for booting before them. */
static files_status_t list_gpt(fat_volume_t *volume, uint32_t card_sectors, uint32_t *starts)
{
    const uint8_t *bytes = volume->data.bytes;

    FAT_TRY(fat_volume_load(volume, &volume->data, GPT_HEADER_SECTOR));
    const uint32_t entries = fat_get(bytes, GPT_PartitionEntryLBA);
    if (memcmp(bytes, "EFI PART", strlen("EFI PART")) != 0 || entries >= card_sectors) {
        return FILES_NO_FILE_SYSTEM;
    }
    FAT_TRY(fat_volume_load(volume, &volume->data, entries));
    for (int i = 0; i < PARTITIONS; i++) {
        const uint8_t *entry = bytes + i * GPT_ENTRY_BYTES;
        const bool holds_data = fat_get(entry, GPT_PartitionType) == gpt_type_basic_data;
        starts[i] = holds_data ? fat_get(entry, GPT_StartingLBA) : 0;
    }
    return FILES_OK;
}

static files_status_t list_partitions(fat_volume_t *volume, uint32_t card_sectors, uint32_t *starts)
{
    const uint8_t *bytes = volume->data.bytes;

    FAT_TRY(fat_volume_load(volume, &volume->data, 0));
    for (int i = 0; i < PARTITIONS && fat_get(bytes, MBR_Signature) == BOOT_SIGNATURE; i++) {
        const uint8_t *entry = bytes + MBR_ENTRIES_AT + i * MBR_ENTRY_BYTES;
        if (fat_get(entry, MBR_OSType) == MBR_TYPE_GPT) {
            return list_gpt(volume, card_sectors, starts);
        }
        starts[i] = fat_get(entry, MBR_OSType) != 0 ? fat_get(entry, MBR_StartingLBA) : 0;
    }
    return FILES_OK;
}

files_status_t fat_volume_mount(fat_volume_t *volume)
{
    const card_t *card = volume->card;
    uint32_t starts[PARTITIONS] = {0};
    uint32_t card_sectors = 0;

    if (volume->mounted) {
        return FILES_OK;
    }
    memset(volume, 0, sizeof *volume);
    volume->card = card;
    volume->free_count = UINT32_MAX;
    FAT_TRY(card_result(volume, card->start(card->context, &card_sectors)));
    if (card_sectors <= GPT_HEADER_SECTOR) {
        return FILES_NO_FILE_SYSTEM;
    }
    files_status_t status = read_layout(volume, 0, card_sectors);
    if (status == FILES_NO_FILE_SYSTEM) {
        FAT_TRY(list_partitions(volume, card_sectors, starts));
    }
    for (int i = 0; i < PARTITIONS && status != FILES_OK; i++) {
        if (starts[i] != 0 && starts[i] < card_sectors) {
            const files_status_t found = read_layout(volume, starts[i], card_sectors);
            status = found != FILES_NO_FILE_SYSTEM ? found : status;
        }
    }
    volume->mounted = status == FILES_OK;
    return status;
}

static files_status_t set_changing(fat_volume_t *volume, bool changing)
{
    if (volume->summary_sector == 0 || volume->changing == changing) {
        return FILES_OK;
    }
    FAT_TRY(fat_volume_load(volume, &volume->data, volume->summary_sector));
    volume->changing = changing;
    fat_put(volume->data.bytes, FSI_Free_Count, changing ? UINT32_MAX : volume->free_count);
    fat_put(volume->data.bytes, FSI_Nxt_Free, volume->search_start);
    return fat_volume_write(volume, volume->summary_sector, volume->data.bytes);
}

files_status_t fat_volume_begin_change(fat_volume_t *volume)
{
    return set_changing(volume, true);
}

files_status_t fat_volume_end_change(fat_volume_t *volume)
{
    return set_changing(volume, false);
}
