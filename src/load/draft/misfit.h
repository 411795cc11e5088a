/* Reporting what does not fit where it is written. */
#pragma once

#include "load/draft/draft.h"

/* Whether a node is a
 * mapping. If not, reports that `name` holds keys, such as `example`. */
bool misfit_expect_mapping(struct draft *draft, const char *name, const char *example,
                           const struct node *node);

void misfit_unknown_key(struct draft *draft, enum key_id parent, struct value *values,
                        const struct node_entry *entry);
void misfit_unknown_phrase(struct diagnostics *diagnostics, const struct node *key);

/* Whether a mistake in this key leaves the map's make-up in doubt. */
bool misfit_shapes_the_map(enum key_id id);
