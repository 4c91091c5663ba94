/* Field names follow Microsoft's FAT and exFAT specifications. */
#include "kit/storage/fat/boot.h"

#include <string.h>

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
static const fat_field_t FAT_MediaEntry = {0, 2};

static const fat_field_t VolumeLength = {72, 8};
static const fat_field_t FatOffset = {80, 4};
static const fat_field_t FatLength = {84, 4};
static const fat_field_t ClusterHeapOffset = {88, 4};
static const fat_field_t ClusterCount = {92, 4};
static const fat_field_t FirstClusterOfRootDirectory = {96, 4};
static const fat_field_t MajorRevision = {105, 1};
static const fat_field_t VolumeFlags = {106, 2};
static const fat_field_t BytesPerSectorShift = {108, 1};
static const fat_field_t SectorsPerClusterShift = {109, 1};
static const fat_field_t NumberOfFats = {110, 1};
static const fat_field_t PercentInUse = {112, 1};
static const fat_field_t BootChecksum = {0, 4};

enum {
    NAME_AT = 3,
    SECTOR_SHIFT_MIN = 9,
    SECTOR_SHIFT_MAX = 12,
    FAT16_CLUSTERS_MIN = 4085,
    ONE_TABLE_IN_USE = 0x80, /* in BPB_ExtFlags, whose low bits then say which */
    TABLE_IN_USE_MASK = 0x0F,
    MEDIA_ENTRY_MIN = 0xFFF0,
    EXFAT_CLUSTER_SHIFT_MAX = 25,
    EXFAT_SUMMED_SECTORS = 11,
    EXFAT_BOOT_SECTORS = 24,
    ACTIVE_FAT = 0x01,
    VOLUME_DIRTY = 0x02,
    CLEAR_TO_ZERO = 0x08,
    PERCENT_UNKNOWN = 0xFF,
};

static const uint32_t clusters_max[] = {
    [FAT_16] = 65524, [FAT_32] = 0x0FFFFFF4, [FAT_EXFAT] = 0xFFFFFFF5};

/* What both kinds of boot sector say, in the card's sectors from the start of the volume. */
typedef struct {
    uint64_t total, table_at, table_sectors, data_at;
    uint32_t table_copies, active_table, cluster_sectors, cluster_count;
} layout_t;

static files_status_t adopt(fat_volume_t *volume, const layout_t *layout)
{
    const uint32_t entries_a_sector = CARD_SECTOR_BYTES / (volume->kind == FAT_16 ? 2 : 4);

    if (layout->total > volume->card_sectors - volume->start ||
        layout->data_at + (uint64_t)layout->cluster_count * layout->cluster_sectors >
            layout->total ||
        layout->table_at + layout->table_sectors * layout->table_copies > layout->data_at ||
        layout->cluster_count > clusters_max[volume->kind] ||
        layout->cluster_count + FAT_FIRST_CLUSTER > layout->table_sectors * entries_a_sector ||
        layout->active_table >= layout->table_copies) {
        return FILES_DAMAGED;
    }
    volume->sectors = (uint32_t)layout->total;
    volume->table_sectors = (uint32_t)layout->table_sectors;
    volume->table_start =
        volume->start + (uint32_t)layout->table_at + layout->active_table * volume->table_sectors;
    volume->table_copies = layout->table_copies;
    volume->data_start = volume->start + (uint32_t)layout->data_at;
    volume->cluster_sectors = layout->cluster_sectors;
    volume->cluster_count = layout->cluster_count;
    return volume->kind == FAT_16 || fat_is_cluster(volume, volume->root_cluster) ? FILES_OK
                                                                                  : FILES_DAMAGED;
}

static bool is_power_of_two(uint32_t value)
{
    return value != 0 && (value & (value - 1)) == 0;
}

static uint32_t get_either(const uint8_t *boot, fat_field_t narrow, fat_field_t wide)
{
    return fat_get(boot, narrow) != 0 ? fat_get(boot, narrow) : fat_get(boot, wide);
}

static bool is_fat_boot_sector(const uint8_t *boot)
{
    const uint32_t sector_bytes = fat_get(boot, BPB_BytsPerSec);
    const uint32_t copies = fat_get(boot, BPB_NumFATs);

    return is_power_of_two(sector_bytes) && sector_bytes >= CARD_SECTOR_BYTES &&
           sector_bytes <= 1 << SECTOR_SHIFT_MAX &&
           is_power_of_two(fat_get(boot, BPB_SecPerClus)) && fat_get(boot, BPB_RsvdSecCnt) != 0 &&
           (copies == 1 || copies == 2);
}

static files_status_t read_summary(fat_volume_t *volume, uint32_t sector)
{
    uint8_t *bytes;

    FAT_TRY(fat_window_load(volume, &volume->data, sector, &bytes));
    if (memcmp(bytes, "RRaA", strlen("RRaA")) == 0) {
        const uint32_t free_count = fat_get(bytes, FSI_Free_Count);
        volume->summary_sector = sector;
        volume->free_count = free_count <= volume->cluster_count ? free_count : UINT32_MAX;
        volume->search_start = fat_get(bytes, FSI_Nxt_Free);
    }
    return FILES_OK;
}

static files_status_t read_fat(fat_volume_t *volume, const uint8_t *boot)
{
    /* The file system's sectors may be larger than the card's. */
    const uint32_t sector_bytes = fat_get(boot, BPB_BytsPerSec);
    const uint32_t scale = sector_bytes / CARD_SECTOR_BYTES;
    const bool is_fat32 = fat_get(boot, BPB_FATSz16) == 0;
    const uint32_t flags = is_fat32 ? fat_get(boot, BPB_ExtFlags) : 0;
    const uint32_t summary = is_fat32 ? fat_get(boot, BPB_FSInfo) * scale : 0;
    layout_t layout = {
        .total = (uint64_t)get_either(boot, BPB_TotSec16, BPB_TotSec32) * scale,
        .table_at = fat_get(boot, BPB_RsvdSecCnt) * scale,
        .table_sectors = (uint64_t)get_either(boot, BPB_FATSz16, BPB_FATSz32) * scale,
        .table_copies = fat_get(boot, BPB_NumFATs),
        .active_table = flags & ONE_TABLE_IN_USE ? flags & TABLE_IN_USE_MASK : 0,
        .cluster_sectors = fat_get(boot, BPB_SecPerClus) * scale,
    };
    uint8_t *table;

    volume->kind = is_fat32 ? FAT_32 : FAT_16;
    volume->root_cluster = is_fat32 ? fat_get(boot, BPB_RootClus) : 0;
    volume->root_entries = fat_get(boot, BPB_RootEntCnt);
    const uint32_t root_sectors =
        (volume->root_entries * FAT_ENTRY_BYTES + sector_bytes - 1) / sector_bytes * scale;
    layout.data_at = layout.table_at + layout.table_sectors * layout.table_copies + root_sectors;
    layout.cluster_count = (uint32_t)(layout.total - layout.data_at) / layout.cluster_sectors;
    if (!is_fat32 && layout.cluster_count < FAT16_CLUSTERS_MIN) {
        return FILES_NO_FILE_SYSTEM; /* FAT12 */
    }
    FAT_TRY(adopt(volume, &layout));
    volume->root_start = volume->data_start - root_sectors;
    if (flags & ONE_TABLE_IN_USE) {
        volume->table_copies = 1;
    }
    /* Without its table behind it, a boot sector is one that another file system left standing. */
    FAT_TRY(fat_window_load(volume, &volume->table, volume->table_start, &table));
    if (fat_get(table, FAT_MediaEntry) < MEDIA_ENTRY_MIN) {
        volume->write_ban = FILES_DAMAGED;
    }
    return summary != 0 && summary < layout.table_at ? read_summary(volume, volume->start + summary)
                                                     : FILES_OK;
}

static files_status_t verify_exfat_checksum(fat_volume_t *volume, uint32_t scale)
{
    uint32_t sum = 0;
    uint8_t *bytes;

    for (uint32_t sector = 0; sector < EXFAT_SUMMED_SECTORS * scale; sector++) {
        FAT_TRY(fat_window_load(volume, &volume->data, volume->start + sector, &bytes));
        for (int i = 0; i < CARD_SECTOR_BYTES; i++) {
            if (sector > 0 ||
                (i != VolumeFlags.at && i != VolumeFlags.at + 1 && i != PercentInUse.at)) {
                sum = (sum << 31 | sum >> 1) + bytes[i];
            }
        }
    }
    FAT_TRY(fat_window_load(volume, &volume->data, volume->start + EXFAT_SUMMED_SECTORS * scale,
                            &bytes));
    return fat_get(bytes, BootChecksum) == sum ? FILES_OK : FILES_DAMAGED;
}

static files_status_t read_exfat(fat_volume_t *volume, const uint8_t *boot)
{
    const uint32_t sector_shift = fat_get(boot, BytesPerSectorShift);
    const uint32_t cluster_shift = fat_get(boot, SectorsPerClusterShift);
    const uint32_t revision = fat_get(boot, MajorRevision);

    volume->kind = FAT_EXFAT;
    if (sector_shift < SECTOR_SHIFT_MIN || sector_shift > SECTOR_SHIFT_MAX ||
        sector_shift + cluster_shift > EXFAT_CLUSTER_SHIFT_MAX ||
        fat_get(boot, FatOffset) < EXFAT_BOOT_SECTORS) {
        return FILES_DAMAGED;
    }
    const uint32_t scale = 1u << (sector_shift - SECTOR_SHIFT_MIN);
    const layout_t layout = {
        .total = (uint64_t)fat_smaller(fat_get_wide(boot, VolumeLength), UINT32_MAX) * scale,
        .table_at = (uint64_t)fat_get(boot, FatOffset) * scale,
        .table_sectors = (uint64_t)fat_get(boot, FatLength) * scale,
        .data_at = (uint64_t)fat_get(boot, ClusterHeapOffset) * scale,
        .table_copies = fat_get(boot, NumberOfFats),
        .active_table = fat_get(boot, VolumeFlags) & ACTIVE_FAT,
        .cluster_sectors = scale << cluster_shift,
        .cluster_count = fat_get(boot, ClusterCount),
    };
    volume->root_cluster = fat_get(boot, FirstClusterOfRootDirectory);
    volume->was_dirty = fat_get(boot, VolumeFlags) & VOLUME_DIRTY;
    FAT_TRY(adopt(volume, &layout));
    FAT_TRY(verify_exfat_checksum(volume, scale));
    if (layout.table_copies > 1) {
        volume->write_ban = FILES_EXFAT; /* TexFAT, whose rules for writing are not published */
    }
    return revision == 1 ? FILES_OK : FILES_EXFAT;
}

files_status_t fat_boot_read(fat_volume_t *volume, uint32_t start)
{
    uint8_t *boot;

    FAT_TRY(fat_window_load(volume, &volume->data, start, &boot));
    volume->start = start;
    volume->write_ban = FILES_OK;
    volume->summary_sector = 0;
    volume->free_count = UINT32_MAX;
    volume->search_start = FAT_FIRST_CLUSTER;
    if (memcmp(boot + NAME_AT, "EXFAT   ", strlen("EXFAT   ")) == 0) {
        return read_exfat(volume, boot);
    }
    return is_fat_boot_sector(boot) ? read_fat(volume, boot) : FILES_NO_FILE_SYSTEM;
}

files_status_t fat_boot_mark_changing(fat_volume_t *volume, bool is_changing)
{
    const bool is_exfat = volume->kind == FAT_EXFAT;
    const uint32_t sector = is_exfat ? volume->start : volume->summary_sector;
    uint8_t *bytes;

    if (volume->is_changing == is_changing || (!is_exfat && sector == 0)) {
        return FILES_OK;
    }
    FAT_TRY(fat_window_load(volume, &volume->data, sector, &bytes));
    volume->is_changing = is_changing;
    if (is_exfat) {
        const uint32_t others = fat_get(bytes, VolumeFlags) & ~(VOLUME_DIRTY | CLEAR_TO_ZERO);
        fat_put(bytes, VolumeFlags, others | (is_changing || volume->was_dirty ? VOLUME_DIRTY : 0));
        fat_put(bytes, PercentInUse, PERCENT_UNKNOWN);
    } else {
        fat_put(bytes, FSI_Free_Count, is_changing ? UINT32_MAX : volume->free_count);
        fat_put(bytes, FSI_Nxt_Free, volume->search_start);
    }
    return fat_volume_write(volume, sector, bytes, 1);
}
