/* A world in the making: the latest value for each key, as file is laid upon file. */
#pragma once

#include "load/draft/value.h"
#include "treasure/world.h"
#include "words/phrases.h"

/* A land or an item. */
struct named_draft {
    const char *name;
    struct location location; /* where it was first named */
    bool in_level;
    struct value values[KEY_TOTAL];
    struct land_case *cases; /* those that are being made from a land's `when` */
};

/* Set `context` and `registry`, and zero the rest. */
struct draft {
    struct parse_context context;
    const struct land_type *registry;

    struct value values[KEY_TOTAL];
    struct value phrases[PHRASE_COUNT];
    struct named_draft *lands[WORLD_MAX_LANDS];
    int land_count;
    struct named_draft *items[LAND_MAX_ITEMS];
    int item_count;
    bool in_level; /* set while a level is laid on */

    const struct source *source; /* the file that the user named */
    size_t errors_before;        /* those that the diagnostics held when it was begun */
    bool incomplete;             /* a file or a land could not be read at all */
    bool doubtful;               /* a mistake may have hidden something that shapes the map */
};

/* The index of the land or item with that name, or -1. */
int draft_find(struct named_draft *const *members, int count, const char *name);
int draft_find_land(const struct draft *draft, const char *name);

/* Adds to the latest diagnostic which of them may have been meant. */
void draft_advise(const struct draft *draft, struct named_draft *const *members, int count,
                  const char *typed);

/* Whether a land or an item comes from a parent world, or from outside the level at hand. */
bool draft_is_inherited(const struct draft *draft, const struct named_draft *member);

/* A number from `values`, or its key's default. */
int64_t draft_number(const struct value *values, enum key_id id);

/* A text from `values`, or NULL. */
const char *draft_text(const struct value *values, enum key_id id);

/* The location of whichever of two keys was set later. */
struct location draft_later(const struct value *values, enum key_id one, enum key_id other);

/* The latest of the values that set the map's size. */
struct location draft_size_location(const struct draft *draft);
