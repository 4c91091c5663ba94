/* Nearly all of the time goes into adding rows, so that is done in 16-bit integers, both ways. The
 * net thereby also learns to live with its rows as they are rounded.
 *
 * Lanes are in the order that suits a vector unit: lane `i` belongs to group `i % NET_GROUPS`, and
 * shares its weight with lane `i + PAIRS`. */
#include "tools/chess/model.h"

#include "kit/base/maths.h"

#include <math.h>
#include <string.h>

enum {
    PAIRS = NET_WIDTH / 2,
    ROWS = NET_INPUTS + 1,
    BIAS_ROW = NET_INPUTS,
    MAX_PIECES = 32,
    SAMPLES_PER_DRAIN = 1024 /* before a row's 16-bit slopes could overflow */
};

static const float SUM_ONE = 1 << NET_SUM_BITS;
static const float SLOPE_ONE = 6000.0f;
static const float OUTPUT_CP = 1 << NET_CP_BITS;
static const float EVEN_ODDS_CP = 160.0f; /* the scale of the logistic curve */
static const float WEIGHT_DECAY = 0.025f;

typedef struct {
    _Alignas(64) float pairs[2][PAIRS];
    float hidden[NET_HIDDEN][NET_GROUPS];
    float hidden_bias[NET_HIDDEN];
    float output[NET_HIDDEN];
    float output_bias;
} head_t;

typedef struct {
    float rows[ROWS][NET_WIDTH];
    head_t heads[NET_HEADS];
} layers_t;

enum { PARAMETERS = sizeof(layers_t) / sizeof(float) };

typedef union {
    layers_t layers;
    float all[PARAMETERS];
} parameters_t;

/* Left to itself, a compiler spreads the wrong loop over the vector unit. */
typedef uint16_t vector_t __attribute__((vector_size(64)));
enum { VECTORS = NET_WIDTH * sizeof(int16_t) / sizeof(vector_t) };

typedef union {
    int16_t lane[NET_WIDTH];
    vector_t vectors[VECTORS];
} whole_row_t;

struct model {
    parameters_t weights, gradient, momentum, variance;
    whole_row_t rounded[ROWS], slopes[ROWS];
};

/* One sample on its way through the net. Index 0 is the side to move. */
typedef struct {
    _Alignas(64) float clipped[2][NET_WIDTH];
    float groups[NET_GROUPS];
    float hidden[NET_HIDDEN];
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
    return fminf(fmaxf(value, low), high);
}

CHESS_INLINE void add_row(whole_row_t *restrict row, const whole_row_t *restrict plus)
{
#pragma GCC unroll 4
    for (int i = 0; i < VECTORS; i++) {
        row->vectors[i] += plus->vectors[i];
    }
}

CHESS_INLINE float pair_squares(const float *clipped, int pair)
{
    return clipped[pair] * clipped[pair] + clipped[PAIRS + pair] * clipped[PAIRS + pair];
}

CHESS_INLINE void sum_rows(pass_t *restrict pass, const model_t *model, const sample_t *sample)
{
    const chess_colour_t us = sample->side;
    const chess_colour_t them = chess_opponent(us);
    const int our_way = net_orientation(us, sample->king[us]);
    const int their_way = net_orientation(them, sample->king[them]);
    whole_row_t ours = model->rounded[BIAS_ROW];
    whole_row_t theirs = ours;
    int count = 0;

    for (bitboard_t left = sample->occupied; left != 0; count++) {
        const int square = bitboard_pop(&left);
        const chess_piece_t piece = sample_piece(sample, count);
        pass->inputs[0][count] = net_input(us, our_way, piece, square);
        pass->inputs[1][count] = net_input(them, their_way, piece, square);
        add_row(&ours, &model->rounded[pass->inputs[0][count]]);
        add_row(&theirs, &model->rounded[pass->inputs[1][count]]);
    }
    pass->piece_count = count;
    for (int i = 0; i < NET_WIDTH; i++) {
        pass->clipped[0][i] = clamp(ours.lane[i], 0, SUM_ONE - 1) / SUM_ONE;
        pass->clipped[1][i] = clamp(theirs.lane[i], 0, SUM_ONE - 1) / SUM_ONE;
    }
}

/* Returns the error. */
CHESS_INLINE float forward(pass_t *restrict pass, const model_t *model, const sample_t *sample)
{
    sum_rows(pass, model, sample);
    const head_t *head = &model->weights.layers.heads[net_head((unsigned)pass->piece_count)];
    float output = head->output_bias;

#pragma GCC unroll 1
    for (int group = 0; group < NET_GROUPS; group++) {
        float total = 0;
        for (int i = 0; i < NET_GROUP_PAIRS; i++) {
            const int pair = i * NET_GROUPS + group;
            total += pair_squares(pass->clipped[0], pair) * head->pairs[0][pair] +
                     pair_squares(pass->clipped[1], pair) * head->pairs[1][pair];
        }
        pass->groups[group] = total;
        output += total;
    }
#pragma GCC unroll 8
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        float total = head->hidden_bias[unit];
#pragma GCC unroll 1
        for (int group = 0; group < NET_GROUPS; group++) {
            total += pass->groups[group] * head->hidden[unit][group];
        }
        pass->hidden[unit] = clamp(total, 0, 2);
        output += pass->hidden[unit] * pass->hidden[unit] / 2 * head->output[unit];
    }
    pass->chance = winning_chance(output * OUTPUT_CP);
    return pass->chance - winning_chance(sample->score);
}

/* Half the slope of a clipped value's square. */
CHESS_INLINE float slope_of(float clipped, float limit)
{
    return clipped < limit ? clipped : 0.0f;
}

CHESS_INLINE void backward_to_groups(head_t *restrict gradient, float *restrict at_groups,
                                     const head_t *head, const pass_t *pass, float at_output)
{
    float at_hidden[NET_HIDDEN];

    gradient->output_bias += at_output;
#pragma GCC unroll 1
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        at_hidden[unit] = at_output * head->output[unit] * slope_of(pass->hidden[unit], 2);
        gradient->output[unit] += at_output * pass->hidden[unit] * pass->hidden[unit] / 2;
        gradient->hidden_bias[unit] += at_hidden[unit];
    }
#pragma GCC unroll 1
    for (int group = 0; group < NET_GROUPS; group++) {
        float total = at_output;
        for (int unit = 0; unit < NET_HIDDEN; unit++) {
            gradient->hidden[unit][group] += at_hidden[unit] * pass->groups[group];
            total += at_hidden[unit] * head->hidden[unit][group];
        }
        at_groups[group] = total;
    }
}

CHESS_INLINE void backward(model_t *restrict model, const pass_t *restrict pass, float error)
{
    const int which = net_head((unsigned)pass->piece_count);
    const head_t *head = &model->weights.layers.heads[which];
    head_t *gradient = &model->gradient.layers.heads[which];
    const float top = (SUM_ONE - 1.5f) / SUM_ONE;
    _Alignas(64) float at_pairs[NET_GROUP_PAIRS * NET_GROUPS];
    whole_row_t slopes[2];

    backward_to_groups(gradient, at_pairs, head, pass, error * pass->chance * (1 - pass->chance));
    for (int pair = NET_GROUPS; pair < PAIRS; pair += NET_GROUPS) {
        memcpy(&at_pairs[pair], at_pairs, NET_GROUPS * sizeof(float));
    }
    for (int view = 0; view < 2; view++) {
        const float *clipped = pass->clipped[view];
        for (int i = 0; i < PAIRS; i++) {
            const float at_square = 2 * SLOPE_ONE * at_pairs[i] * head->pairs[view][i];
            const float first = at_square * slope_of(clipped[i], top);
            const float second = at_square * slope_of(clipped[PAIRS + i], top);
            gradient->pairs[view][i] += at_pairs[i] * pair_squares(clipped, i);
            slopes[view].lane[i] = (int16_t)(int)rintf(first);
            slopes[view].lane[PAIRS + i] = (int16_t)(int)rintf(second);
        }
        add_row(&model->slopes[BIAS_ROW], &slopes[view]);
    }
    for (int piece = 0; piece < pass->piece_count; piece++) {
        add_row(&model->slopes[pass->inputs[0][piece]], &slopes[0]);
        add_row(&model->slopes[pass->inputs[1][piece]], &slopes[1]);
    }
}

static void drain_slopes(model_t *model)
{
    for (int row = 0; row < ROWS; row++) {
        for (int i = 0; i < NET_WIDTH; i++) {
            model->gradient.layers.rows[row][i] += (float)model->slopes[row].lane[i] / SLOPE_ONE;
            model->slopes[row].lane[i] = 0;
        }
    }
}

static void adam_step(model_t *model, float rate)
{
    for (int i = 0; i < PARAMETERS; i++) {
        const float gradient = model->gradient.all[i];
        const float momentum = 0.9f * model->momentum.all[i] + 0.1f * gradient;
        const float variance = 0.995f * model->variance.all[i] + 0.005f * gradient * gradient;
        const float weight = model->weights.all[i];
        const float step = momentum / sqrtf(variance + 1e-10f) + WEIGHT_DECAY * weight;
        model->weights.all[i] = clamp(weight - rate * step, -NET_HEAD_LIMIT, NET_HEAD_LIMIT);
        model->momentum.all[i] = momentum;
        model->variance.all[i] = variance;
        model->gradient.all[i] = 0;
    }
}

/* Rounds the rows of one kind of piece, once they are near enough to zero and to one another. */
static void round_rows(model_t *model, int first, int count)
{
    const float limit = NET_INPUT_LIMIT / SUM_ONE;
    const float reach = (NET_INPUT_LIMIT - 1) / SUM_ONE / 2;
    float(*rows)[NET_WIDTH] = model->weights.layers.rows;
    float low[NET_WIDTH];
    float high[NET_WIDTH];

    memcpy(low, rows[first], sizeof low);
    memcpy(high, rows[first], sizeof high);
    for (int row = first; row < first + count; row++) {
        for (int i = 0; i < NET_WIDTH; i++) {
            low[i] = fminf(low[i], rows[row][i]);
            high[i] = fmaxf(high[i], rows[row][i]);
        }
    }
    for (int row = first; row < first + count; row++) {
        for (int i = 0; i < NET_WIDTH; i++) {
            const float middle = (low[i] + high[i]) / 2;
            rows[row][i] =
                clamp(clamp(rows[row][i], middle - reach, middle + reach), -limit, limit);
            model->rounded[row].lane[i] = (int16_t)(int)rintf(rows[row][i] * SUM_ONE);
        }
    }
}

static void round_all_rows(model_t *model)
{
    for (int first = 0; first < ROWS;) {
        const int count = first < 2 * NET_PAWN_SQUARES ? NET_PAWN_SQUARES : CHESS_SQUARES;
        round_rows(model, first, int_min(count, ROWS - first));
        first += count;
    }
}

double model_loss(const model_t *model, const sample_t *samples, size_t count)
{
    double loss = 0;
    for (size_t i = 0; i < count; i++) {
        pass_t pass;
        const float error = forward(&pass, model, &samples[i]);
        loss += (double)(error * error);
    }
    return loss / (double)count;
}

double model_learn(model_t *model, const sample_t *samples, size_t count, float rate)
{
    double loss = 0;
    for (size_t i = 0; i < count; i++) {
        pass_t pass;
        const float error = forward(&pass, model, &samples[i]);
        loss += (double)(error * error);
        backward(model, &pass, error);
        if ((count - 1 - i) % SAMPLES_PER_DRAIN == 0) {
            drain_slopes(model);
        }
    }
    adam_step(model, rate);
    round_all_rows(model);
    return loss / (double)count;
}

static float spread(random_t *random, float most)
{
    return most * (float)random_between(random, -1000, 1000) / 1000;
}

/* Every head starts from the same weights, so that they agree on what each sum means. */
model_t *model_new(random_t *random)
{
    model_t *model = lab_allocate(1, sizeof *model);
    layers_t *layers = &model->weights.layers;
    head_t head = {0};

    for (int row = 0; row < ROWS; row++) {
        for (int i = 0; i < NET_WIDTH; i++) {
            layers->rows[row][i] = row == BIAS_ROW ? 0.25f : spread(random, 0.05f);
        }
    }
    for (int i = 0; i < PAIRS; i++) {
        head.pairs[0][i] = i % 2 == 0 ? 0.15f : -0.15f;
        head.pairs[1][i] = -head.pairs[0][i];
    }
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        head.output[unit] = unit % 2 == 0 ? 0.3f : -0.3f;
        head.hidden_bias[unit] = 0.2f;
        for (int group = 0; group < NET_GROUPS; group++) {
            head.hidden[unit][group] = spread(random, 1);
        }
    }
    for (int i = 0; i < NET_HEADS; i++) {
        layers->heads[i] = head;
    }
    round_all_rows(model);
    return model;
}

static int32_t fixed(float value, int bits)
{
    return (int32_t)lroundf(ldexpf(value, bits));
}

static float unfixed(int32_t value, int bits)
{
    return ldexpf((float)value, -bits);
}

/* Where the model keeps the engine's lane `i`. */
static int model_lane(int i)
{
    const int pair = i % NET_GROUP_LANES / 4 * 2 + i % 2;
    return i / 2 % 2 * PAIRS + pair * NET_GROUPS + i / NET_GROUP_LANES;
}

static void round_head(net_head_t *rounded, const head_t *head)
{
    for (int i = 0; i < 2 * PAIRS; i++) {
        const int pair = i / 2;
        rounded->pairs[pair % NET_GROUPS][i % 2][pair / NET_GROUPS] =
            (int16_t)fixed(head->pairs[i % 2][pair], NET_WEIGHT_BITS);
    }
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        for (int group = 0; group < NET_GROUPS; group++) {
            rounded->hidden[unit][group] =
                (int16_t)fixed(head->hidden[unit][group], NET_WEIGHT_BITS);
        }
        rounded->hidden_bias[unit] =
            fixed(head->hidden_bias[unit], NET_GROUP_BITS + NET_WEIGHT_BITS);
        rounded->output[unit] = (int16_t)fixed(head->output[unit], NET_WEIGHT_BITS);
    }
    rounded->output_bias = fixed(head->output_bias, NET_GROUP_BITS);
}

static void unround_head(head_t *head, const net_head_t *rounded)
{
    for (int i = 0; i < 2 * PAIRS; i++) {
        const int pair = i / 2;
        head->pairs[i % 2][pair] =
            unfixed(rounded->pairs[pair % NET_GROUPS][i % 2][pair / NET_GROUPS], NET_WEIGHT_BITS);
    }
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        for (int group = 0; group < NET_GROUPS; group++) {
            head->hidden[unit][group] = unfixed(rounded->hidden[unit][group], NET_WEIGHT_BITS);
        }
        head->hidden_bias[unit] =
            unfixed(rounded->hidden_bias[unit], NET_GROUP_BITS + NET_WEIGHT_BITS);
        head->output[unit] = unfixed(rounded->output[unit], NET_WEIGHT_BITS);
    }
    head->output_bias = unfixed(rounded->output_bias, NET_GROUP_BITS);
}

void model_round(const model_t *model, net_weights_t *rounded)
{
    rounded->version = NET_VERSION;
    rounded->width = NET_WIDTH;
    for (int row = 0; row < ROWS; row++) {
        net_row_t *out = row == BIAS_ROW ? &rounded->input_bias : &rounded->input[row];
        for (int i = 0; i < NET_WIDTH; i++) {
            out->lane[i] = (int8_t)model->rounded[row].lane[model_lane(i)];
        }
    }
    for (int i = 0; i < NET_HEADS; i++) {
        round_head(&rounded->heads[i], &model->weights.layers.heads[i]);
    }
}

void model_unround(model_t *model, const net_weights_t *rounded)
{
    for (int row = 0; row < ROWS; row++) {
        const net_row_t *in = row == BIAS_ROW ? &rounded->input_bias : &rounded->input[row];
        for (int i = 0; i < NET_WIDTH; i++) {
            model->weights.layers.rows[row][model_lane(i)] = unfixed(in->lane[i], NET_SUM_BITS);
        }
    }
    for (int i = 0; i < NET_HEADS; i++) {
        unround_head(&model->weights.layers.heads[i], &rounded->heads[i]);
    }
    round_all_rows(model);
}
