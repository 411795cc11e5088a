/* The sentences from which a scene is made. Each function adds whole lines to `text`. */
#pragma once

#include "play/scene/say.h"

/* What came of a command, less the ending and the sights. */
void narrate_reply(const struct hunt *hunt, struct buffer *text, struct reply reply);

/* What came of the last move. `sites` are those that were left before it. */
void narrate_outcome(const struct hunt *hunt, struct buffer *text, unsigned sites);

/* The clues read, each once, with the latest last. */
void narrate_clues(const struct hunt *hunt, struct buffer *text);

/* What the game is about, and how the clues of this world measure bearings and distances. */
void narrate_goal(const struct hunt *hunt, struct buffer *text);
void narrate_measures(const struct hunt *hunt, struct buffer *text);

/* How the game ended. One that is still in play says goodbye. */
void narrate_ending(const struct hunt *hunt, struct buffer *text);

/* The review of a finished game; and the player's route, with the shortest. */
void narrate_review(const struct hunt *hunt, struct buffer *text);
void narrate_routes(const struct hunt *hunt, struct buffer *text);

/* What lies next door, the warnings that are told here, and what the player holds, with any
 * mark that they have to meet. */
void narrate_neighbors(const struct hunt *hunt, struct buffer *text);
void narrate_warnings(const struct hunt *hunt, struct buffer *text);
void narrate_holding(const struct hunt *hunt, struct buffer *text);

/* Why the player may not enter a land that needs items. */
void narrate_refusal(const struct hunt *hunt, struct buffer *text, const struct land *land);

/* Where the treasure can still be. */
void narrate_whereabouts(const struct hunt *hunt, struct buffer *text);

/* These are for a fair hunt: the targets worth going to, with their costs; the sites of a set that
 * are now ruled out; and what entering a target might tell. */
void narrate_targets(const struct hunt *hunt, struct buffer *text);
void narrate_crossed(const struct hunt *hunt, struct buffer *text, unsigned before);
void narrate_prospect(const struct hunt *hunt, struct buffer *text, int target);

/* These tell where lands have been seen, the nearest first: what matters of all that the last
 * move's lookouts show; the nearest cell of the few lands that matter most; and the lands that a
 * word names. */
void narrate_sights(const struct hunt *hunt, struct buffer *text);
void narrate_notable(const struct hunt *hunt, struct buffer *text);
void narrate_named(const struct hunt *hunt, struct buffer *text, const char *word);

/* Where every thing is; and what the last move moved or changed near the player. */
void narrate_things(const struct hunt *hunt, struct buffer *text);
void narrate_stirs(const struct hunt *hunt, struct buffer *text);

/* Where warnings were told, and the cells that may or must hide what they were about. */
void narrate_perils(const struct hunt *hunt, struct buffer *text);

/* How much a thing should stand out, and whether for good or ill. A face gives each its look. */
enum tone { TONE_PLAIN, TONE_BOLD, TONE_FAINT, TONE_GOOD, TONE_WARY, TONE_BAD };

/* What the player is told of one step or a wait, before taking it. None of the texts has a line
 * end. */
struct step {
    const struct land *land; /* as it shows, or NULL at the edge */
    const char *sight;       /* its line among the neighbours */
    const char *cost;        /* in a word or two */
    const char *note;        /* whatever else there is to tell, in brackets after a space; or "" */
    enum tone tone;          /* of the cost, which is TONE_BAD just if the step looks fatal */
};
struct step narrate_step(const struct hunt *hunt, enum direction way);
