/* The values of a world file that hold several others: amounts, names and levels. */
#pragma once

#include "load/draft/value.h"
#include "load/source/source.h"

struct value value_read_list(struct parse_context context, const struct key *key,
                             const struct node *node);
struct value value_read_levels(struct diagnostics *diagnostics, const struct key *key,
                               const struct node *node);

/* Whether an entry of `levels` or `week` can be laid over a world. `noun` is "level" or "day". A
 * level is checked only as it is loaded, so a bad one spoils no other. */
bool value_check_level(struct diagnostics *diagnostics, const struct node *level, const char *noun,
                       size_t number);
