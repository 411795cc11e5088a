/* One value of a world file, checked by itself against its key. */
#pragma once

#include <stdint.h>

#include "load/draft/keys.h"
#include "load/source/source.h"
#include "load/yaml/node.h"
#include "treasure/geometry.h"
#include "treasure/land.h"

enum value_state {
    VALUE_ABSENT,
    VALUE_GIVEN,
    VALUE_BROKEN /* written, but with a mistake that has been reported */
};

struct value {
    enum value_state state;
    bool in_level;
    struct location location;
    const struct node *node;
    int64_t number;           /* a number, a boolean, a direction, or a weight in millionths */
    struct position position; /* a position */
    const char *text;         /* any kind of text or name, tidied */

    /* A list has `number` parts. Each is a name, with its amount as its number or else perhaps with
     * a symbol; or it is a case, whose own parts are the values of its keys. */
    const struct value *parts;
    const char *symbol;
};

/* Above 0 if the command line gave the value, and the higher the later. */
static inline int value_override(const struct value *value)
{
    return value->location.source != NULL ? value->location.source->order : 0;
}

struct value value_read(struct parse_context context, const struct key *key,
                        const struct node *node, const struct land_type *registry);

/* A land's or an item's name in lower case. Returns NULL after reporting an error. */
const char *value_read_name(struct parse_context context, const struct node *node);

/* Whether `node` is a scalar with something in it. Reports an error if not. */
bool value_expect_scalar(struct diagnostics *diagnostics, const struct key *key,
                         const struct node *node);

/* Adds a key's example to the latest diagnostic. */
void value_show_example(struct diagnostics *diagnostics, const struct key *key);
