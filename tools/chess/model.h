/* model.h - the net of games/chess/engine/net.h while it is trained, in floating point. */
#ifndef CHESS_LAB_MODEL_H
#define CHESS_LAB_MODEL_H

#include "games/chess/engine/net.h"
#include "tools/chess/lab.h"
#include "tools/chess/sample.h"

typedef struct model model_t;

/* With random weights. free() the result. */
model_t *model_new(random_t *random);

/* Both return the mean squared error in winning chances, so a pawn matters most when the game is
 * level. model_learn() also takes one step of Adam, of size `rate`, to lessen it. */
double model_loss(const model_t *model, const sample_t *samples, size_t count);
double model_learn(model_t *model, const sample_t *samples, size_t count, float rate);

void model_round(const model_t *model, net_weights_t *rounded);
void model_unround(model_t *model, const net_weights_t *rounded);

#endif
