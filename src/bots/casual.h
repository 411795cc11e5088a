/* The casual bot: a person on a first try, who remembers and follows clues but does not plan. */
#pragma once

#include "treasure/view.h"

struct casual;

/* For the games of one view, which must outlive it. Call casual_begin() before each. */
struct casual *casual_create(struct view *view);
void casual_destroy(struct casual *casual);
void casual_begin(struct casual *casual);

/* How well it likes each step now. One that is not open gets INT_MIN. */
void casual_rank(struct casual *casual, int ranks[DIRECTION_COUNT]);
