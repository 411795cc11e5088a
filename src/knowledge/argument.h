/* Finding the plainest argument for one step of reasoning. */
#pragma once

#include "knowledge/proof.h"

/* A claim that some counts, given the facts' sets, rule some lands out for a cell. */
struct claim {
    struct joint *joint;
    const struct facts *facts;
    int cell;
    uint64_t lands;
    struct count counts[WORLD_MAX_DEPTH];
    int depth;
};

bool claim_holds(const struct claim *claim);

/* Whether a cell lies in any of its counts. */
bool claim_touches(const struct claim *claim, int cell);

/* Fills in a proof's argument, its counts and its numbers, for a claim that holds. */
void argument_make(struct proof *proof, struct claim claim);
