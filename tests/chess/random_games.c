/* Prints random games for an outside judge, a line for each position:
 * FEN | result and reason | the legal moves | the move played, if the game goes on. */
#include <stdio.h>
#include <stdlib.h>

#include "games/chess/match/words.h"
#include "games/chess/notation/san.h"
#include "games/chess/rules/fen.h"
#include "games/chess/rules/moves.h"
#include "kit/base/random.h"

/* Every fourth game often moves a piece straight back, or repetitions would be rare. */
static chess_move_t choose(const chess_match_t *match, int game, random_t *random,
                           const chess_move_t *moves, int count)
{
    if (game % 4 == 3 && match->ply_count >= 2 && random_below(random, 5) < 2) {
        const chess_move_t last = match->moves[match->ply_count - 2];
        const chess_move_t back = chess_move(chess_move_to(last), chess_move_from(last), 0);

        if (chess_is_legal(&match->now.position, back)) {
            return back;
        }
    }
    return moves[random_below(random, (uint32_t)count)];
}

static void print_game(int game)
{
    static chess_match_t match;
    const chess_position_t *position = &match.now.position;
    random_t random = random_seeded((uint64_t)game);
    chess_position_t start;

    chess_position_start(&start);
    chess_match_begin(&match, (chess_terms_t){.computer = MATCH_NOBODY, .level = 1}, &start);
    for (;;) {
        char fen[CHESS_FEN_SIZE], reason[CHESS_WORDS_BYTES], san[CHESS_SAN_SIZE];
        chess_move_t moves[CHESS_MAX_MOVES];
        const int count = chess_legal_moves(position, moves);

        printf("%s|%s %s|", chess_fen_write(position, fen),
               chess_pgn_result_text(match.tags.result), chess_words_reason(&match, reason));
        for (int i = 0; i < count; i++) {
            printf("%s ", chess_san_write(position, moves[i], san));
        }
        if (chess_match_is_over(&match)) {
            printf("|\n");
            return;
        }
        const chess_move_t move = choose(&match, game, &random, moves, count);
        printf("|%s\n", chess_san_write(position, move, san));
        chess_match_play(&match, move);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: chess-random-games COUNT\n");
        return 2;
    }
    for (int game = 0; game < strtol(argv[1], NULL, 10); game++) {
        print_game(game);
    }
    return 0;
}
