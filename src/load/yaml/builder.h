/* Building a tree from libyaml's events. */
#pragma once

#include "load/source/source.h"
#include "load/yaml/node.h"

/* Reads a source that holds one document. Mistakes are reported, and where the rest can still be
 * read they leave a broken node. Returns NULL if it cannot. Blanks the source's blank lines. */
const struct node *yaml_builder_parse(struct parse_context context, struct source *source,
                                      size_t longest_scalar);
