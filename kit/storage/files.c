#include "kit/storage/files.h"

#include <string.h>

const char *files_explain(files_status_t status)
{
    static const char *const causes[] = {
        [FILES_OK] = "Done.",
        [FILES_END] = "There are no more files.",
        [FILES_NOT_FOUND] = "The file or folder was not found.",
        [FILES_BAD_NAME] = "That name cannot be used. Something else may have it.",
        [FILES_NO_CARD] = "There is no card in the slot.",
        [FILES_CARD_FAILED] = "The card stopped answering. Put it in again.",
        [FILES_CARD_FULL] = "The card is full.",
        [FILES_READ_ONLY] = "The file or card is read-only.",
        [FILES_NO_FILE_SYSTEM] =
            "The card has no FAT16 or FAT32 file system. It has no exFAT either.",
        [FILES_EXFAT] = "The card uses a rare kind of exFAT. Format it anew on a computer.",
        [FILES_DAMAGED] = "The card's file system is damaged. Check it on a computer.",
        [FILES_UNCLEAR_VOLUME] =
            "It is unclear which volume on the card is in use. Check its partitions on a computer.",
        [FILES_TOP_FOLDER_FULL] =
            "The card's top folder has too many files. Move some into a folder.",
        [FILES_FOLDER_FULL] = "That folder has too many files.",
        [FILES_BUSY] = "The card is busy.",
    };
    return causes[status];
}

const files_t *files_briefly(const files_t *files)
{
    if (files->be_brief != NULL) {
        files->be_brief(files->context);
    }
    return files;
}

files_status_t files_find_room(const files_t *files)
{
    return files->find_room != NULL ? files->find_room(files->context) : FILES_OK;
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
