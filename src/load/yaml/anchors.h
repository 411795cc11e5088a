/* The anchors (&name) of a YAML document, for its aliases (*name) to find. */
#pragma once

#include "load/source/source.h"
#include "load/yaml/node.h"

struct anchor;

/* Set `context` and zero the rest. */
struct anchors {
    struct parse_context context;
    void *by_name;         /* a tree for tsearch() */
    struct anchor *latest; /* a list of them all */
};

/* An anchor is open while its node is being read. With a NULL name these two do nothing. */
struct anchor *anchors_open(struct anchors *anchors, const char *name, struct location location);
void anchors_close(struct anchor *anchor, const struct node *node);

/* The node that an alias stands for. Returns NULL after reporting an error. */
const struct node *anchors_follow(struct anchors *anchors, const char *name,
                                  struct location location);

void anchors_warn_of_unused(const struct anchors *anchors);
void anchors_free(struct anchors *anchors);
