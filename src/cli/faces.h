/* Showing a session, or the menu, in the face that the user chose. */
#pragma once

#include "cli/invocation.h"
#include "play/menu.h"

/* Plays the session, or replays its opened game. */
void faces_show(struct invocation *run, bool replay);

/* Returns the index of the entry chosen, or -1. JSON only lists them. */
int faces_choose(struct invocation *run, struct menu menu);
