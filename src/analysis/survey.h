/* A look at a few of a world's maps, with no game played. */
#pragma once

#include <stdint.h>

#include "treasure/world.h"

/* What the deals of the first few seeds show. It stops after three if all of them are hopeless. */
struct survey {
    int maps;
    int64_t draws;
    int hopeless; /* the maps for which every draw failed */
    int farms;    /* the maps with two neighbours between which energy can be gathered for ever */
};
struct survey survey_of(const struct world *world, uint64_t seed);

/* Whether no map that was tried could be dealt winnable. */
bool survey_is_hopeless(struct survey survey);
