#include "kit/storage/fat/mount.h"

#include "kit/storage/fat/boot.h"
#include "kit/storage/fat/partitions.h"

/* Finds the partition with the best volume, or NULL. Its use counts most, so that a damaged volume
 * of photos is named as such, and games do not go to the boot partition instead. Then a sound one
 * wins, then FAT over exFAT, since a card has both for the sake of devices that know only FAT. */
static files_status_t choose(fat_volume_t *volume, const fat_partitions_t *list,
                             const fat_claim_t **chosen)
{
    int best = 0;

    *chosen = NULL;
    for (int i = 0; i < list->count; i++) {
        const fat_claim_t *claim = &list->claims[i];
        const files_status_t status = claim->use == FAT_USE_TABLE
                                          ? FILES_NO_FILE_SYSTEM
                                          : fat_boot_read(volume, claim->sectors.first);
        const int merit =
            4 * (int)claim->use + 2 * (status == FILES_OK) + (volume->kind != FAT_EXFAT);

        if (status == FILES_NO_CARD || status == FILES_CARD_FAILED) {
            return status;
        }
        if (status != FILES_NO_FILE_SYSTEM && merit > best) {
            best = merit;
            *chosen = claim;
        }
    }
    return FILES_OK;
}

/* Whether the table may give any of the volume's sectors to something else. */
static bool is_contested(const fat_volume_t *volume, const fat_partitions_t *list)
{
    const fat_run_t sectors = {volume->start, volume->sectors};
    bool contested = list->is_incomplete;

    for (int i = 0; i < list->count; i++) {
        const fat_claim_t *claim = &list->claims[i];
        const bool is_own = claim->use != FAT_USE_TABLE && claim->sectors.first == volume->start;

        contested |= !is_own && fat_runs_overlap(claim->sectors, sectors);
    }
    return contested && (volume->start != 0 || list->is_credible);
}

static files_status_t mount_partition(fat_volume_t *volume, const fat_partitions_t *list,
                                      fat_run_t partition)
{
    FAT_TRY(fat_boot_read(volume, partition.first));
    if (is_contested(volume, list) || (volume->start != 0 && volume->sectors > partition.count)) {
        volume->write_ban = FILES_UNCLEAR_VOLUME;
    }
    return FILES_OK;
}

/* A volume that lies under partitions is most likely a remnant. Its files are no longer whole, and
 * it is not called damaged either, since a disk check of it would ruin the partitions. */
static files_status_t mount_whole_card(fat_volume_t *volume, const fat_partitions_t *list)
{
    if (list->is_credible && list->is_incomplete) {
        return FILES_UNCLEAR_VOLUME;
    }
    const files_status_t status = fat_boot_read(volume, 0);
    const bool is_remnant = status == FILES_OK
                                ? is_contested(volume, list)
                                : status == FILES_DAMAGED && list->is_credible && list->count > 0;

    return is_remnant ? FILES_UNCLEAR_VOLUME : status;
}

/* The table goes before a boot sector in sector 0. Formatting a whole card wipes its table, but
 * writing a table may leave the old boot sector standing. */
files_status_t fat_mount(fat_volume_t *volume)
{
    fat_partitions_t list;
    const fat_claim_t *chosen;

    if (volume->mounted) {
        return FILES_OK;
    }
    FAT_TRY(fat_volume_start(volume));
    if (volume->card_sectors == 0) {
        return FILES_NO_FILE_SYSTEM;
    }
    FAT_TRY(fat_partitions_read(volume, &list));
    FAT_TRY(choose(volume, &list, &chosen));
    FAT_TRY(chosen != NULL ? mount_partition(volume, &list, chosen->sectors)
                           : mount_whole_card(volume, &list));
    if (volume->card->is_read_only) {
        volume->write_ban = FILES_READ_ONLY;
    }
    volume->mounted = true;
    return FILES_OK;
}
