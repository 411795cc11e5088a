/* A YAML document as a tree, in which every node knows its location. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "load/source/location.h"

enum { NODE_MAX_DEPTH = 32, NODE_MAX_COUNT = 200000 };

/* Room for the largest drawn map, which is the longest scalar that a world can use. */
enum { NODE_LONGEST_IN_WORLD = 2 * 1024 * 1024 };

enum node_kind {
    NODE_SCALAR,
    NODE_LIST,
    NODE_MAPPING,
    NODE_BROKEN /* stands for a mistake that has been reported */
};

enum node_style {
    STYLE_PLAIN,   /* bare text, or an indented list or mapping */
    STYLE_QUOTED,  /* text in quotes, or a list or mapping in brackets */
    STYLE_LITERAL, /* a block after | */
    STYLE_FOLDED   /* a block after > */
};

struct node_entry {
    const struct node *key; /* a scalar; NULL in a list */
    const struct node *value;
    const struct node *owner; /* the mapping in which it is written: `<<` brings in others' */
};

struct node {
    enum node_kind kind;
    enum node_style style;
    struct location location;
    size_t end; /* the offset just after a scalar */

    const char *text; /* a scalar's, which may hold NULs; otherwise empty */
    size_t length;

    const struct node_entry *entries; /* a mapping's own come first, and override the merged ones */
    size_t count;

    int size; /* the number of nodes, and their depth, with aliases expanded */
    int depth;
};

/* Whether the node is the bare word null. */
bool node_is_null(const struct node *node);

/* The value of a mapping's key, or NULL. */
const struct node *node_find(const struct node *mapping, const char *key);
