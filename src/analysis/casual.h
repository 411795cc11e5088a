/* The casual bot: a person on a first try, who remembers and follows clues but does not plan. */
#pragma once

#include "engine/random.h"
#include "treasure/view.h"

struct casual;

/* For the games of one view, which must outlive it. Call casual_begin() before each. */
struct casual *casual_create(struct view *view);
void casual_destroy(struct casual *casual);
void casual_begin(struct casual *casual);

enum direction casual_choose(struct casual *casual, struct random *dice);
