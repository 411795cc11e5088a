/* Building a tree of nodes from libyaml's events. */
#ifndef YAML_BUILDER_H
#define YAML_BUILDER_H

#include "yaml/node.h"

/* libyaml's own account of why it stopped. */
struct syntax_error {
    const char *problem;
    int line;
    int column;
    int context_line; /* where the thing that it was reading began; 0 if it does not say */
};

/* Parses `patched`: the source itself, or a copy in which values found wrong are blanked out.
 * Returns the root, or else NULL and either fills `error` or reports one. */
const struct node *yaml_builder_run(struct parse_context context, const struct source *source,
                                    const struct source *patched, size_t longest_scalar,
                                    struct syntax_error *error);

#endif
