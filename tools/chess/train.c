/* Trains the net of games/chess/engine/net.h in floating point, with Adam, then rounds it. The loss
 * is the squared error in winning chances, so a pawn matters most when the game is level. */
#include "games/chess/engine/net.h"
#include "tools/chess/lab.h"
#include "tools/chess/sample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 4096, HELD_OUT_SHARE = 100, EPOCHS_PER_SHUFFLE = 8, MAX_PIECES = 32 };

static const float EVEN_ODDS_CP = 170.0f; /* the scale of the logistic curve */
static const float PEAK_RATE = 0.005f;
static const float WARM_UP_SHARE = 0.03f;
static const float WEIGHT_DECAY = 0.02f;
static const float WEIGHT_LIMIT = (float)NET_OUTPUT_LIMIT / NET_OUTPUT_ONE;

/* A pair is lanes `i` and `i + NET_PAIRS` here, and neighbours in the engine. */
typedef struct {
    float input[NET_INPUTS][NET_WIDTH];
    float input_bias[NET_WIDTH];
    float output[NET_PHASES][2][NET_PAIRS];
    float output_bias[NET_PHASES];
} layers_t;

enum { PARAMETERS = sizeof(layers_t) / sizeof(float) };

typedef union {
    layers_t layers;
    _Alignas(64) float all[PARAMETERS];
} model_t;

typedef struct {
    model_t weights, gradient, momentum, variance;
} trainer_t;

/* One sample on its way through the net. Index 0 is the side to move. */
typedef struct {
    _Alignas(64) float clipped[2][NET_WIDTH];
    int inputs[2][MAX_PIECES];
    int piece_count;
    float chance;
} pass_t;

static float winning_chance(float score_cp)
{
    return 1.0f / (1.0f + expf(-score_cp / EVEN_ODDS_CP));
}

static float clamp(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

/* Sixteen weights, for the vector unit. Left to itself, a compiler spreads the wrong loop. */
typedef float vector_t __attribute__((vector_size(64), aligned(4), may_alias));
enum { VECTORS = NET_WIDTH * sizeof(float) / sizeof(vector_t) };

static inline void add_row(float *restrict row, const float *restrict plus)
{
#pragma GCC unroll 4
    for (int i = 0; i < VECTORS; i++) {
        ((vector_t *)row)[i] += ((const vector_t *)plus)[i];
    }
}

static void list_inputs(pass_t *pass, const sample_t *sample)
{
    const chess_colour_t us = sample->side;
    const chess_colour_t them = chess_opponent(us);
    const int our_way = net_orientation(us, sample->king[us]);
    const int their_way = net_orientation(them, sample->king[them]);
    int count = 0;

    for (bitboard_t left = sample->occupied; left != 0; count++) {
        const int square = bitboard_pop(&left);
        pass->inputs[0][count] = net_input(us, our_way, sample_piece(sample, count), square);
        pass->inputs[1][count] = net_input(them, their_way, sample_piece(sample, count), square);
    }
    pass->piece_count = count;
}

static float pair_squares(const float *clipped, int pair)
{
    return clipped[pair] * clipped[pair] + clipped[NET_PAIRS + pair] * clipped[NET_PAIRS + pair];
}

static float slope_of_square(float clipped)
{
    return clipped < 1.0f ? 2.0f * clipped : 0.0f;
}

static void forward(pass_t *restrict pass, const layers_t *restrict net)
{
    const int phase = net_phase((unsigned)pass->piece_count);
    float output = net->output_bias[phase];

    for (int view = 0; view < 2; view++) {
        _Alignas(64) float sum[NET_WIDTH];
        memcpy(sum, net->input_bias, sizeof sum);
        for (int piece = 0; piece < pass->piece_count; piece++) {
            add_row(sum, net->input[pass->inputs[view][piece]]);
        }
        for (int i = 0; i < NET_WIDTH; i++) {
            pass->clipped[view][i] = clamp(sum[i], 0.0f, 1.0f);
        }
        for (int i = 0; i < NET_PAIRS; i++) {
            output += pair_squares(pass->clipped[view], i) * net->output[phase][view][i];
        }
    }
    pass->chance = winning_chance(output * NET_OUTPUT_CP);
}

static void backward(layers_t *restrict gradient, const pass_t *pass, const layers_t *net,
                     float error)
{
    const int phase = net_phase((unsigned)pass->piece_count);
    const float at_output = error * pass->chance * (1.0f - pass->chance);

    gradient->output_bias[phase] += at_output;
    for (int view = 0; view < 2; view++) {
        _Alignas(64) float at_sum[NET_WIDTH];
        const float *clipped = pass->clipped[view];
        for (int i = 0; i < NET_PAIRS; i++) {
            const float at_pair = at_output * net->output[phase][view][i];
            at_sum[i] = at_pair * slope_of_square(clipped[i]);
            at_sum[NET_PAIRS + i] = at_pair * slope_of_square(clipped[NET_PAIRS + i]);
            gradient->output[phase][view][i] += at_output * pair_squares(clipped, i);
        }
        add_row(gradient->input_bias, at_sum);
        for (int piece = 0; piece < pass->piece_count; piece++) {
            add_row(gradient->input[pass->inputs[view][piece]], at_sum);
        }
    }
}

/* Returns the mean loss, and adds to `gradient` unless that is NULL. */
static double measure(const layers_t *net, const sample_t *samples, size_t count,
                      layers_t *gradient)
{
    double loss = 0;
    for (size_t i = 0; i < count; i++) {
        pass_t pass;
        list_inputs(&pass, &samples[i]);
        forward(&pass, net);
        const float error = pass.chance - winning_chance(samples[i].score);
        loss += (double)(error * error);
        if (gradient != NULL) {
            backward(gradient, &pass, net, error);
        }
    }
    return loss / (double)count;
}

static void adam_step(trainer_t *trainer, float rate)
{
    for (int i = 0; i < PARAMETERS; i++) {
        const float gradient = trainer->gradient.all[i];
        const float momentum = 0.9f * trainer->momentum.all[i] + 0.1f * gradient;
        const float variance = 0.999f * trainer->variance.all[i] + 0.001f * gradient * gradient;
        const float weight = trainer->weights.all[i];
        const float step = momentum / (sqrtf(variance) + 1e-5f) + WEIGHT_DECAY * weight;
        trainer->weights.all[i] = clamp(weight - rate * step, -WEIGHT_LIMIT, WEIGHT_LIMIT);
        trainer->momentum.all[i] = momentum;
        trainer->variance.all[i] = variance;
        trainer->gradient.all[i] = 0;
    }
}

/* Large steps at the very start would silence some lanes for good. */
static float rate_at(float progress)
{
    return PEAK_RATE * fminf(progress / WARM_UP_SHARE, 1.0f - progress);
}

static void shuffle(sample_t *samples, size_t count, random_t *random)
{
    for (size_t left = count; left > 1; left--) {
        const size_t chosen = random_below(random, (uint32_t)left);
        const sample_t last = samples[left - 1];
        samples[left - 1] = samples[chosen];
        samples[chosen] = last;
    }
}

static bool is_sound(const sample_t *sample)
{
    const int count = bitboard_count(sample->occupied);
    bool sound = sample->version == SAMPLE_VERSION && sample->side <= CHESS_BLACK && count >= 2 &&
                 count <= MAX_PIECES;
    for (int i = 0; sound && i < count; i++) {
        const int kind = sample_piece(sample, i) - CHESS_FIRST_PIECE;
        sound = kind >= 0 && kind < CHESS_PIECE_KINDS;
    }
    return sound;
}

static sample_t *read_samples(const char *path, size_t *count)
{
    FILE *file = lab_open(path, "rb");
    fseeko(file, 0, SEEK_END);
    *count = (size_t)ftello(file) / sizeof(sample_t);
    rewind(file);
    if (*count < 2 * BATCH || *count > UINT32_MAX) {
        lab_fail("%s: training takes from %d to %u positions", path, 2 * BATCH, UINT32_MAX);
    }
    sample_t *samples = lab_allocate(*count, sizeof(sample_t));
    *count = fread(samples, sizeof(sample_t), *count, file);
    lab_close(file, path);
    for (size_t i = 0; i < *count; i++) {
        if (!is_sound(&samples[i])) {
            lab_fail("%s: sample %zu is damaged, or of another version", path, i + 1);
        }
    }
    return samples;
}

static void round_row(net_row_t *row, const float *weights)
{
    for (int i = 0; i < NET_WIDTH; i++) {
        row->lane[i] = (int16_t)lroundf(weights[i % 2 * NET_PAIRS + i / 2] * NET_INPUT_ONE);
    }
}

static void write_net(const layers_t *net, const char *path)
{
    net_weights_t *rounded = lab_allocate(1, sizeof *rounded);
    rounded->version = NET_VERSION;
    rounded->width = NET_WIDTH;
    for (int input = 0; input < NET_INPUTS; input++) {
        round_row(&rounded->input[input], net->input[input]);
    }
    round_row(&rounded->input_bias, net->input_bias);
    for (int phase = 0; phase < NET_PHASES; phase++) {
        for (int i = 0; i < NET_WIDTH; i++) {
            rounded->output[phase][i % 2][i / 2] =
                (int32_t)lroundf(net->output[phase][i % 2][i / 2] * NET_OUTPUT_ONE);
        }
        rounded->output_bias_cp[phase] = (int32_t)lroundf(net->output_bias[phase] * NET_OUTPUT_CP);
    }
    FILE *file = lab_open(path, "wb");
    fwrite(rounded, sizeof *rounded, 1, file);
    lab_close(file, path);
    free(rounded);
}

/* Every phase starts from the same output weights, so that they agree on what each sum means. */
static void randomise(model_t *model, random_t *random)
{
    for (int i = 0; i < PARAMETERS; i++) {
        model->all[i] = (float)random_between(random, -1000, 1000) / 20000.0f;
    }
    for (int i = 0; i < NET_WIDTH; i++) {
        model->layers.input_bias[i] = 0.2f;
    }
    for (int i = 0; i < NET_PAIRS; i++) {
        for (int phase = 0; phase < NET_PHASES; phase++) {
            model->layers.output[phase][0][i] = i % 2 == 0 ? 0.2f : -0.2f;
            model->layers.output[phase][1][i] = -model->layers.output[phase][0][i];
        }
    }
}

static void run(const lab_command_t *given)
{
    const int epochs = (int)lab_number(given, "--epochs", 1, 10000);
    random_t random = random_seeded((uint64_t)lab_number(given, "--seed", 0, INT32_MAX));
    size_t total = 0;
    sample_t *samples = read_samples(lab_text(given, "--data"), &total);
    const size_t count = total - total / HELD_OUT_SHARE; /* the last games are never trained on */
    const size_t batches = count / BATCH;
    trainer_t trainer = {0};
    const layers_t *net = &trainer.weights.layers;

    randomise(&trainer.weights, &random);
    for (int epoch = 0; epoch < epochs; epoch++) {
        double loss = 0;
        if (epoch % EPOCHS_PER_SHUFFLE == 0) {
            shuffle(samples, count, &random);
        }
        for (size_t batch = 0; batch < batches; batch++) {
            const float progress = ((float)epoch + (float)batch / (float)batches) / (float)epochs;
            loss += measure(net, samples + batch * BATCH, BATCH, &trainer.gradient.layers);
            adam_step(&trainer, rate_at(progress));
        }
        printf("epoch %d: loss %.6f, on held-out positions %.6f\n", epoch + 1,
               loss / (double)batches, measure(net, samples + count, total - count, NULL));
    }
    write_net(net, lab_text(given, "--out"));
    free(samples);
}

const lab_command_t lab_train = {
    "train",
    "fit the net to labelled positions",
    run,
    {{"--data", NULL, "a file made by `data`"},
     {"--out", NULL, "the weights, as in games/chess/engine/net.bin"},
     {"--epochs", "32", "passes over the data"},
     {"--seed", "1", "for the first weights and the order of samples"}}};
