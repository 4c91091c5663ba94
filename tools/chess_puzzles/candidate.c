#include "tools/chess_puzzles/candidate.h"

#include "games/chess/notation/san.h"
#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "games/chess/rules/notation.h"
#include "tools/chess/player.h"
#include "tools/chess_puzzles/line.h"
#include "tools/chess_puzzles/themes.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void candidate_describe(candidate_t *candidate)
{
    candidate->puzzle.themes = themes_of(&candidate->puzzle);
    candidate->puzzle.rating = themes_rating(&candidate->puzzle, candidate->effort_nodes);
}

void candidate_write_task(FILE *file, const chess_puzzle_t *puzzle)
{
    chess_position_t position = line_position(puzzle, 1);
    chess_move_t moves[CHESS_MAX_MOVES];
    char fen[CHESS_FEN_SIZE], san[CHESS_SAN_SIZE];
    const int count = chess_legal_moves(&position, moves);

    chess_fen_write(&position, fen);
    for (int counter = 0; counter < 2; counter++) {
        *strrchr(fen, ' ') = '\0';
    }
    fprintf(file, "%s bm", fen);
    for (int i = 0; i < count; i++) {
        if (moves[i] == puzzle->line[1] || chess_puzzle_mates(&position, moves[i])) {
            fprintf(file, " %s", chess_san_write(&position, moves[i], san));
        }
    }
    fputs("; pv", file);
    for (int ply = 1; ply < puzzle->ply_count; ply++) {
        fprintf(file, " %s", chess_san_write(&position, puzzle->line[ply], san));
        chess_play(&position, puzzle->line[ply]);
    }
    fputc(';', file);
}

void candidate_write(FILE *file, const candidate_t *candidate)
{
    const chess_puzzle_t *puzzle = &candidate->puzzle;
    char fen[CHESS_FEN_SIZE], move[CHESS_MOVE_TEXT_SIZE];

    candidate_write_task(file, puzzle);
    fprintf(file, " acn %d; c9 \"%d %s", candidate->effort_nodes, candidate->game,
            chess_fen_write(&puzzle->start, fen));
    for (int ply = 0; ply < puzzle->ply_count; ply++) {
        fprintf(file, " %s", chess_move_write(puzzle->line[ply], move));
    }
    fputs("\";\n", file);
    fflush(file);
}

static bool parse(const char *operations, candidate_t *candidate)
{
    static const char label[] = "c9 \"";
    chess_puzzle_t *puzzle = &candidate->puzzle;
    const char *at = strstr(operations, label);
    char word[CHESS_MOVE_TEXT_SIZE];
    int length = 0;

    *candidate = (candidate_t){.game = player_number_after(operations, label, 0),
                               .effort_nodes = player_number_after(operations, "acn ", 0)};
    if (at == NULL || (at = strchr(at + strlen(label), ' ')) == NULL ||
        chess_fen_parse(&puzzle->start, at, &at) != CHESS_POSITION_OK) {
        return false;
    }
    for (; puzzle->ply_count < PUZZLE_PLIES_MAX && sscanf(at, " %5[^\" ]%n", word, &length) == 1;
         at += length) {
        const chess_position_t position = line_position(puzzle, puzzle->ply_count);
        if ((puzzle->line[puzzle->ply_count++] = chess_move_parse(&position, word)) ==
            CHESS_NO_MOVE) {
            return false;
        }
    }
    return *at == '"' && puzzle->ply_count > 0 && puzzle->ply_count % 2 == 0;
}

candidate_t *candidate_read_all(const char *path, int *count)
{
    candidate_t *all = NULL;
    chess_position_t position;

    *count = 0;
    if (access(path, F_OK) != 0) {
        return NULL;
    }
    lab_epd_t epd = {.path = path, .file = lab_open(path, "r")};
    while (lab_read_epd(&epd, &position)) {
        all = realloc(all, (size_t)(*count + 1) * sizeof *all);
        if (all == NULL || !parse(epd.operations, &all[(*count)++])) {
            lab_fail("%s:%d: cannot read this puzzle", path, epd.line_number);
        }
        candidate_describe(&all[*count - 1]);
    }
    lab_close(epd.file, path);
    return all;
}
