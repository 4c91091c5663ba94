#include "tools/chess/teacher.h"

#include "games/chess/rules/fen.h"
#include "kit/base/maths.h"
#include "tools/chess/player.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The network's shape, and the scales of its fixed-point numbers. */
enum {
    KING_PLACES = 32,
    INPUTS_PER_KING = 11 * CHESS_SQUARES, /* both kings share one plane */
    INPUTS = KING_PLACES * INPUTS_PER_KING,
    WIDTH = 1024,
    PHASES = 8,
    FIRST_OUTPUTS = 16, /* the last one bypasses the later layers */
    SECOND_OUTPUTS = 32,
    ACTIVE_MAX = 127,
    WEIGHT_SHIFT = 6,
    OUTPUT_PER_UNIT = 16,
    BYPASS_ONE_UNITS = 600,
    UNITS_PER_PRINTED_PAWN = 361,
    UNITS_PER_CP = 3,
    CHECKED_POSITIONS = 40
};

/* The exported file after its heading, little-endian. */
typedef struct {
    uint32_t hash;
    int32_t first_bias[FIRST_OUTPUTS];
    int8_t first[FIRST_OUTPUTS][WIDTH];
    int32_t second_bias[SECOND_OUTPUTS];
    int8_t second[SECOND_OUTPUTS][SECOND_OUTPUTS];
    int32_t last_bias;
    int8_t last[SECOND_OUTPUTS];
} upper_layers_t;

typedef struct {
    uint32_t hash;
    int16_t input_bias[WIDTH];
    int16_t input[INPUTS][WIDTH];
    int32_t material[INPUTS][PHASES];
    upper_layers_t upper[PHASES];
} network_t;

/* The inputs' sums for the board that one side last saw with its king on one square. */
typedef struct {
    int16_t sums[WIDTH];
    int32_t material[PHASES];
    chess_piece_t board[CHESS_SQUARES];
} view_t;

struct teacher {
    view_t views[2][CHESS_SQUARES];
    network_t network;
};

static int input_of(chess_colour_t viewer, int king, chess_piece_t piece, int square)
{
    const int turn = chess_square_for(viewer, chess_file(king) < 4 ? CHESS_FLIP_FILE : 0);
    const int place = KING_PLACES - 1 - 4 * chess_rank(king ^ turn) - chess_file(king ^ turn) % 4;
    const int plane = int_min((piece - CHESS_FIRST_PIECE) ^ (int)viewer, 10);
    return place * INPUTS_PER_KING + plane * CHESS_SQUARES + (square ^ turn);
}

static void add_input(view_t *restrict view, const network_t *network, int input, int16_t sign)
{
    for (int i = 0; i < WIDTH; i++) {
        view->sums[i] = (int16_t)(view->sums[i] + sign * network->input[input][i]);
    }
    for (int phase = 0; phase < PHASES; phase++) {
        view->material[phase] += sign * network->material[input][phase];
    }
}

static const view_t *look(teacher_t *teacher, const chess_position_t *position,
                          chess_colour_t viewer)
{
    const int king = position->king[viewer];
    view_t *view = &teacher->views[viewer][king];

    for (int square = 0; square < CHESS_SQUARES; square++) {
        const chess_piece_t then = view->board[square];
        const chess_piece_t now = position->board[square];
        if (then != now && then != CHESS_EMPTY) {
            add_input(view, &teacher->network, input_of(viewer, king, then, square), -1);
        }
        if (then != now && now != CHESS_EMPTY) {
            add_input(view, &teacher->network, input_of(viewer, king, now, square), 1);
        }
        view->board[square] = now;
    }
    return view;
}

static void multiply_halves(uint8_t *restrict out, const int16_t *sums)
{
    for (int i = 0; i < WIDTH / 2; i++) {
        const int16_t first = (int16_t)int_clamp(sums[i], 0, ACTIVE_MAX);
        const int16_t second = (int16_t)int_clamp(sums[WIDTH / 2 + i], 0, ACTIVE_MAX);
        out[i] = (uint8_t)(first * second >> 7);
    }
}

static int32_t weigh(const uint8_t *values, const int8_t *weights, int count)
{
    int32_t total = 0;
    for (int i = 0; i < count; i++) {
        total += values[i] * weights[i];
    }
    return total;
}

static uint8_t activate(int32_t sum)
{
    return (uint8_t)int_clamp(sum >> WEIGHT_SHIFT, 0, ACTIVE_MAX);
}

static int32_t run_upper_layers(const upper_layers_t *layers, const uint8_t *inputs)
{
    enum { BYPASS = FIRST_OUTPUTS - 1 };
    uint8_t first[SECOND_OUTPUTS] = {0};
    uint8_t second[SECOND_OUTPUTS];

    for (int i = 0; i < BYPASS; i++) {
        const int32_t sum = layers->first_bias[i] + weigh(inputs, layers->first[i], WIDTH);
        first[i] = activate((int32_t)((int64_t)sum * sum >> (WEIGHT_SHIFT + 7)));
        first[BYPASS + i] = activate(sum);
    }
    for (int i = 0; i < SECOND_OUTPUTS; i++) {
        second[i] =
            activate(layers->second_bias[i] + weigh(first, layers->second[i], SECOND_OUTPUTS));
    }
    const int64_t bypass = layers->first_bias[BYPASS] + weigh(inputs, layers->first[BYPASS], WIDTH);
    return layers->last_bias + weigh(second, layers->last, SECOND_OUTPUTS) +
           (int32_t)(bypass * BYPASS_ONE_UNITS * OUTPUT_PER_UNIT / (ACTIVE_MAX << WEIGHT_SHIFT));
}

static int score_in_units(teacher_t *teacher, const chess_position_t *position)
{
    const int phase = (position->piece_count - 1) / 4;
    const view_t *ours = look(teacher, position, position->side);
    const view_t *theirs = look(teacher, position, chess_opponent(position->side));
    uint8_t inputs[WIDTH];

    multiply_halves(inputs, ours->sums);
    multiply_halves(inputs + WIDTH / 2, theirs->sums);
    return ((ours->material[phase] - theirs->material[phase]) / 2 +
            run_upper_layers(&teacher->network.upper[phase], inputs)) /
           OUTPUT_PER_UNIT;
}

int teacher_score(teacher_t *teacher, const chess_position_t *position)
{
    return score_in_units(teacher, position) / UNITS_PER_CP;
}

static void import_network(network_t *network, player_t *stockfish)
{
    char path[] = "/tmp/chess-lab-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "rb");
    struct {
        uint32_t version, hash, description_bytes;
    } heading;

    if (file == NULL) {
        lab_fail("cannot make a file in /tmp");
    }
    player_say(stockfish, "export_net %s", path);
    player_new_game(stockfish);
    unlink(path);
    if (fread(&heading, sizeof heading, 1, file) != 1 ||
        fseek(file, heading.description_bytes, SEEK_CUR) != 0 ||
        fread(network, sizeof *network, 1, file) != 1 || fgetc(file) != EOF) {
        lab_fail("%s does not export the network of Stockfish 15.1", stockfish->command);
    }
    lab_close(file, path);
}

static void compare_scores(teacher_t *teacher, player_t *stockfish,
                           const chess_position_t *position)
{
    static const char label[] = "NNUE evaluation";
    const int sign = position->side == CHESS_WHITE ? 1 : -1;
    const double ours = sign * score_in_units(teacher, position) / (double)UNITS_PER_PRINTED_PAWN;
    char fen[CHESS_FEN_SIZE];
    double theirs = HUGE_VAL;

    player_say(stockfish, "position fen %s\neval\nisready", chess_fen_write(position, fen));
    while (strcmp(player_read_line(stockfish), "readyok") != 0) {
        if (strncmp(stockfish->line, label, strlen(label)) == 0 &&
            strstr(stockfish->line, "white side") != NULL) {
            theirs = strtod(stockfish->line + strlen(label), NULL);
        }
    }
    if (fabs(ours - theirs) > 0.006) {
        lab_fail("%s scores %s at %.2f, not %.2f", stockfish->command, fen, theirs, ours);
    }
}

teacher_t *teacher_hire(const char *stockfish)
{
    teacher_t *teacher = lab_allocate(1, sizeof *teacher);
    random_t random = random_seeded(1);
    chess_position_t position;
    player_t player;

    player_start(&player, stockfish, "Hash=1");
    import_network(&teacher->network, &player);
    for (int i = 0; i < 2 * CHESS_SQUARES; i++) {
        memcpy(teacher->views[i % 2][i / 2].sums, teacher->network.input_bias,
               sizeof teacher->network.input_bias);
    }
    chess_position_start(&position);
    for (int checked = 0; checked < CHECKED_POSITIONS; checked++) {
        if (!chess_in_check(&position)) {
            compare_scores(teacher, &player, &position);
        }
        chess_play(&position, lab_random_move(&position, &random));
    }
    player_end(&player);
    return teacher;
}
