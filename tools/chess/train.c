/* Trains the net on a file of samples. */
#include "tools/chess/model.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 16384, HELD_OUT_SHARE = 100, EPOCHS_PER_SHUFFLE = 8, MAX_PIECES = 32 };

static const float PEAK_RATE = 0.01f;
static const float PEAK_RATE_GOING_ON = 0.004f;
static const float WARM_UP_SHARE = 0.02f;

/* Large steps at the very start would silence some lanes for good. */
static float rate_share(float progress)
{
    return fminf(progress / WARM_UP_SHARE, 1.0f - progress);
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
    bitboard_t left = sample->occupied;
    for (int i = 0; sound && i < count; i++) {
        const int kind = sample_piece(sample, i) - CHESS_FIRST_PIECE;
        const int rank = chess_rank(bitboard_pop(&left));
        sound = kind >= 0 && kind < CHESS_PIECE_KINDS && (kind >= 2 || (rank > 0 && rank < 7));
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

static void write_net(const model_t *model, const char *path)
{
    net_weights_t *rounded = lab_allocate(1, sizeof *rounded);
    model_round(model, rounded);
    FILE *file = lab_open(path, "wb");
    fwrite(rounded, sizeof *rounded, 1, file);
    lab_close(file, path);
    free(rounded);
}

static void read_net(model_t *model, const char *path)
{
    net_weights_t *rounded = lab_allocate(1, sizeof *rounded);
    FILE *file = lab_open(path, "rb");
    if (fread(rounded, sizeof *rounded, 1, file) != 1 || rounded->version != NET_VERSION ||
        rounded->width != NET_WIDTH) {
        lab_fail("%s is not a net of this shape", path);
    }
    lab_close(file, path);
    model_unround(model, rounded);
    free(rounded);
}

static void run(const lab_command_t *given)
{
    const int epochs = (int)lab_number(given, "--epochs", 1, 10000);
    random_t random = random_seeded((uint64_t)lab_number(given, "--seed", 0, INT32_MAX));
    size_t total = 0;
    sample_t *samples = read_samples(lab_text(given, "--data"), &total);
    const size_t count = total - total / HELD_OUT_SHARE; /* the last games are never trained on */
    const size_t batches = count / BATCH;
    model_t *model = model_new(&random);
    const char *from = lab_text(given, "--from");
    const float peak_rate = from[0] != '\0' ? PEAK_RATE_GOING_ON : PEAK_RATE;

    if (from[0] != '\0') {
        read_net(model, from);
        printf("at first: loss on held-out positions %.6f\n",
               model_loss(model, samples + count, total - count));
    }
    for (int epoch = 0; epoch < epochs; epoch++) {
        double loss = 0;
        if (epoch % EPOCHS_PER_SHUFFLE == 0) {
            shuffle(samples, count, &random);
        }
        for (size_t batch = 0; batch < batches; batch++) {
            const float progress = ((float)epoch + (float)batch / (float)batches) / (float)epochs;
            loss += model_learn(model, samples + batch * BATCH, BATCH,
                                peak_rate * rate_share(progress));
        }
        printf("epoch %d: loss %.6f, on held-out positions %.6f\n", epoch + 1,
               loss / (double)batches, model_loss(model, samples + count, total - count));
        write_net(model, lab_text(given, "--out"));
    }
    free(model);
    free(samples);
}

const lab_command_t lab_train = {
    "train",
    "fit the net to labelled positions",
    run,
    {{"--data", NULL, "a file made by `data`"},
     {"--out", NULL, "the weights, as in games/chess/engine/net.bin"},
     {"--from", "", "weights to go on from, instead of random ones"},
     {"--epochs", "24", "passes over the data"},
     {"--seed", "1", "for the first weights and the order of samples"}}};
