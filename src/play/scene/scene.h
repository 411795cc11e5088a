/* All that a turn says and offers, for every front end. A front end lays it out, and decides
 * nothing. The map is in picture.h. */
#pragma once

#include "play/playthrough.h"
#include "play/scene/tone.h"

/* How much of the player's situation a turn calls for. Each takes in those before it. */
enum detail {
    DETAIL_ANSWER, /* nothing has changed, so the answer is enough */
    DETAIL_CHANGE, /* the player has moved, or taken a move back */
    DETAIL_LOOK,   /* they have asked to look around */
    DETAIL_OPENING /* the game has just been begun, or taken up again */
};

/* A scene is good until the next command. Its parts are put into words only when a front end asks,
 * since a bot never waits for the review. */
struct scene {
    const struct playthrough *play;
    enum detail detail;
    struct reply reply;
};

struct scene scene_opening(const struct playthrough *play);
struct scene scene_after(const struct playthrough *play, struct reply reply);

enum part {
    /* These tell the story of the turn, with the most important first. */
    PART_NEWS, /* what came of the command; or at an opening, the intro or else the last move */
    PART_ENDING,
    PART_WARNINGS,
    PART_TARGETS,
    PART_REVIEW,
    PART_OUTRO,
    PART_SIGHTS, /* what a lookout shows, which a map shows too */
    PART_NEIGHBORS,
    PART_STORY_COUNT,

    /* These stand round the story. */
    PART_BANNER = PART_STORY_COUNT,
    PART_STIRS, /* what has moved or changed nearby, for whoever has no map to look at */
    PART_HOLDING,
    PART_CLUES,
    PART_ROUTES,
    PART_TITLE,   /* with the world's source */
    PART_HEADING, /* a short title */
    PART_LEVEL,
    PART_CAVEAT, /* why a win does not count, or may not */
    PART_INTRO,
    PART_GOAL,
    PART_MEASURES, /* how bearings and distances are measured */
    PART_COMMANDS, /* what can be typed, in answer to `help` */
    PART_COUNT
};

/* A part's name, for the page. */
const char *scene_part_name(enum part part);

/* Whole lines, or "" if the part has nothing to say now. They lie in the playthrough's arena. */
const char *scene_words(const struct scene *scene, enum part part);
enum tone scene_tone(const struct scene *scene, enum part part);

/* The energy bar. It has at most `most` cells: one for each point of energy, where that fits. It
 * has none if nothing changes the energy. */
struct gauge {
    int filled;
    int length;
    enum tone tone;
};
struct gauge scene_gauge(const struct scene *scene, int most);

/* Whether a command that has a key is of use in this world at some time; and whether it is now. */
bool scene_suits(const struct scene *scene, enum command command);
bool scene_offers(const struct scene *scene, enum command command);

/* What a key or a button for a command is called now. */
const char *scene_name_of(const struct scene *scene, enum command command);
