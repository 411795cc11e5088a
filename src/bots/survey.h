/* A look at a few of a world's maps. */
#pragma once

#include "treasure/world.h"

/* A brief survey deals only a few maps, even where they are quick to deal. */
enum survey_depth {
    SURVEY_BRIEF,
    SURVEY_USUAL,
    SURVEY_WEEKDAY, /* one of seven, so it spends only a part of what a thorough one does */
    SURVEY_THOROUGH
};

/* What the deals of the first few seeds show, with no game played. It stops after three if all of
 * them fail. Puzzles are slow to deal, so there it may stop after one, unless it is
 * thorough. */
struct survey {
    int maps;
    int64_t draws;
    int64_t effort;
    int on_target; /* the puzzles whose shortest route is what the world asks */
    int moves;     /* These two are of the shortest routes of all the puzzles. */
    int twists;
    int insights;   /* of all the hunts by logic */
    int failed;     /* the maps for which the dealer found no win on any draw */
    int unwinnable; /* those of them that are proved to have none; a brief survey does not ask */
    int refused;    /* and those that may not be played */
    bool crowded;   /* some of them had no room for their things */
    int farms;      /* the maps with two neighbours between which energy can be gathered for ever */
};
struct survey survey_of(const struct world *world, uint64_t seed, enum survey_depth depth);

/* Whether the dealer found no win on any map that was tried; and whether none of them has one. */
bool survey_found_no_win(struct survey survey);
bool survey_is_hopeless(struct survey survey);
