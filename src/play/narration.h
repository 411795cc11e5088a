/* The story of a hunt, in words. Each function adds whole lines to `text`, unless it says not. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"
#include "play/hunt.h"

void narrate_title(const struct hunt *hunt, struct buffer *text);
void narrate_level(const struct hunt *hunt, struct buffer *text);
void narrate_intro(const struct hunt *hunt, struct buffer *text);
void narrate_outro(const struct hunt *hunt, struct buffer *text);

/* A land's name and what it pays, for a legend, with no line end. */
void narrate_land(const struct hunt *hunt, struct buffer *text, const struct land *land);

/* One line of what lies next door; all four; those with the warnings and the targets; and just the
 * warnings. */
void narrate_neighbor(const struct hunt *hunt, struct buffer *text, enum direction direction);
void narrate_neighbors(const struct hunt *hunt, struct buffer *text);
void narrate_surroundings(const struct hunt *hunt, struct buffer *text);
void narrate_warnings(const struct hunt *hunt, struct buffer *text);

/* What the player holds, in a world with items. */
void narrate_holding(const struct hunt *hunt, struct buffer *text);

/* A phrase about the items that the player lacks for a land, with no line end. */
void narrate_lack(const struct hunt *hunt, struct buffer *text, enum phrase phrase,
                  const struct land *land);

/* What a step would cost, in a word or two and with no line end. Returns true if it is fatal. */
bool narrate_cost(const struct hunt *hunt, struct buffer *text, enum direction direction);

/* Whatever else there is to tell of a step, in brackets after a space, with no line end. */
void narrate_note(const struct hunt *hunt, struct buffer *text, enum direction direction);

/* What came of a command. The ending, and what only a face can show, are left out. */
void narrate_reply(const struct hunt *hunt, struct buffer *text, struct reply reply);

/* The outcomes of the last move, its clues and where it led; but not all that a lookout shows. */
void narrate_outcome(const struct hunt *hunt, struct buffer *text, struct reply reply);

/* The clues read, each once, the latest last: at most so many. */
enum { NARRATE_ALL_CLUES = 40 };
void narrate_clues(const struct hunt *hunt, struct buffer *text, int most);

/* Where the treasure can still be. */
void narrate_whereabouts(const struct hunt *hunt, struct buffer *text);

/* In a fair hunt: the targets worth going to, and their costs; the sites of a set that are now
 * ruled out; and what entering a target might tell. */
void narrate_targets(const struct hunt *hunt, struct buffer *text);
void narrate_crossed(const struct hunt *hunt, struct buffer *text, unsigned before);
void narrate_prospect(const struct hunt *hunt, struct buffer *text, int target);

/* How the game ended. One that is still in play says goodbye. */
void narrate_ending(const struct hunt *hunt, struct buffer *text);

/* That the game is assisted, if it is. */
void narrate_help_taken(const struct hunt *hunt, struct buffer *text);

/* A route's letters, with no line end; and a phrase that holds them, if there are any. */
void narrate_steps(struct buffer *text, struct route route, const char *separator);
void narrate_route(const struct hunt *hunt, struct buffer *text, enum phrase phrase,
                   struct route route);

/* These tell where lands have been seen, the nearest first: all that a lookout shows; the nearest
 * cell of the few that matter most; and those that a word names, or else they return false. */
void sightings_tell_around(const struct hunt *hunt, struct buffer *text, int radius);
void sightings_tell_notable(const struct hunt *hunt, struct buffer *text);
bool sightings_tell_named(const struct hunt *hunt, struct buffer *text, const char *word);
