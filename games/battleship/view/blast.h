/* blast.h - a shell in flight, and the splash, explosion or sinking where it lands. */
#ifndef GAMES_BATTLESHIP_VIEW_BLAST_H
#define GAMES_BATTLESHIP_VIEW_BLAST_H

#include "games/battleship/rules/sighting.h"
#include "kit/gfx/gfx.h"

enum { SHELL_TICKS = 16, SINKING_TICKS = 72 };

/* The show for a sighting's last shot. All zeros is over. */
typedef struct {
    int ticks_left;
} blast_t;

void battleship_blast_start(blast_t *blast);
void battleship_blast_update(blast_t *blast);

/* How solid a sunk ship looks: it fades while it goes down, and then stays faint. */
int battleship_blast_wreck_alpha(const blast_t *blast, const sighting_t *sighting, int ship);
void battleship_blast_draw(const blast_t *blast, const sighting_t *sighting, gfx_t *gfx,
                           rect_t sea);

/* A shell that left the middle of `from` `ticks` ago, and lands on `to` after SHELL_TICKS. */
void battleship_shell_draw(gfx_t *gfx, rect_t from, rect_t to, int ticks);

#endif
