#include "kit/storage/files.h"

#include <string.h>

const char *files_explain(files_status_t status)
{
    static const char *const causes[] = {
        [FILES_OK] = "Done.",
        [FILES_END] = "There are no more files.",
        [FILES_NOT_FOUND] = "The file or folder was not found.",
        [FILES_BAD_NAME] = "That name cannot be used.",
        [FILES_NO_CARD] = "There is no card in the slot.",
        [FILES_CARD_FAILED] = "The card stopped answering. Put it in again.",
        [FILES_CARD_FULL] = "The card is full.",
        [FILES_READ_ONLY] = "The file or card is read-only.",
        [FILES_NO_FILE_SYSTEM] = "The card has no FAT16 or FAT32 file system.",
        [FILES_EXFAT] = "The card uses exFAT. Format it as FAT32 on a computer.",
        [FILES_DAMAGED] = "The card's file system is damaged. Check it on a computer.",
    };
    return causes[status];
}

files_status_t files_next_name(const char **path, char name[FILES_NAME_BYTES])
{
    const char *start = *path + strspn(*path, "/");
    const size_t length = strcspn(start, "/");

    if (length >= FILES_NAME_BYTES) {
        return FILES_BAD_NAME;
    }
    memcpy(name, start, length);
    name[length] = '\0';
    *path = start + length;
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ? FILES_BAD_NAME : FILES_OK;
}

const char *files_last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}
