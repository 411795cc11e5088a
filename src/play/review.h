/* The review of a finished game: the player's moves beside the solver's and the scout's. */
#pragma once

#include "analysis/solver.h"
#include "base/buffer.h"
#include "play/hunt.h"

struct review {
    struct solution shortest;
    enum game_status scout_status;
    int scout_moves;
    struct last_chance last_chance; /* its move is 0 unless a winnable game was lost */
    bool begun;
    size_t commands; /* how many the game had when that was worked out */
};

/* Starts zeroed, and serves one game, working out only what changed. End with review_free(). */
void review_update(struct review *review, const struct hunt *hunt);
void review_free(struct review *review);

void review_tell(const struct hunt *hunt, const struct review *review, struct buffer *text);
