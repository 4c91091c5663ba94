#include "games/chess/notation/card_reader.h"

/* Checking moves costs about ten times as much a byte as indexing. */
enum { MOVES_SLICE_BYTES = 256 };

static void open_file(chess_card_reader_t *file)
{
    const files_status_t status =
        files_briefly(file->files)->open(file->files->context, file->path, &file->size);

    file->is_open = status == FILES_OK;
    file->status = status == FILES_BUSY ? FILES_OK : status;
}

files_status_t chess_card_reader_open(chess_card_reader_t *file, const files_t *files,
                                      const char *path, chess_read_mode_t mode,
                                      chess_file_place_t place)
{
    chess_reader_start(&file->reader, mode, place);
    file->files = files;
    file->size = 0;
    file->piece_offset = place.offset;
    file->piece_size = 0;
    file->slice_bytes = mode == CHESS_READ_INDEX ? CHESS_CARD_PIECE_BYTES : MOVES_SLICE_BYTES;
    file->path = path;
    file->is_open = false;
    open_file(file);
    return file->status;
}

/* Pieces start on round offsets, so that a card reads whole sectors straight into them. */
static files_status_t read_piece(chess_card_reader_t *file)
{
    const uint32_t offset = file->reader.offset;
    size_t count = 0;
    const files_status_t status =
        files_briefly(file->files)
            ->read(file->files->context, offset, file->piece,
                   CHESS_CARD_PIECE_BYTES - offset % CHESS_CARD_PIECE_BYTES, &count);

    file->piece_offset = offset;
    file->piece_size = (uint32_t)count;
    return status;
}

chess_read_t chess_card_reader_step(chess_card_reader_t *file)
{
    chess_reader_t *reader = &file->reader;

    if (file->status != FILES_OK) {
        return CHESS_READ_END;
    }
    if (!file->is_open) {
        open_file(file);
        if (file->status == FILES_OK) {
            return CHESS_READ_MORE;
        }
    } else if (reader->offset == file->piece_offset + file->piece_size) {
        const files_status_t status = read_piece(file);
        if (status == FILES_BUSY) {
            return CHESS_READ_MORE;
        }
        file->status = status;
    }
    if (file->status != FILES_OK) {
        reader->error.line = reader->line;
        text_format(reader->error.cause, sizeof reader->error.cause, "%s",
                    files_explain(file->status));
        return CHESS_READ_ERROR;
    }
    const uint32_t used = reader->offset - file->piece_offset;
    const uint32_t left = file->piece_size - used;
    const uint32_t slice = file->slice_bytes - reader->offset % file->slice_bytes;
    return chess_reader_feed(reader, file->piece + used, left < slice ? left : slice);
}
