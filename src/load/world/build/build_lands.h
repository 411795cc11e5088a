/* Making a loaded world's lands from their drafts. */
#pragma once

#include "load/draft/value.h"
#include "load/world/loaded_world.h"

void build_lands(struct loaded_world *loaded);

/* The land that `value` names, or NULL if it is absent or unknown. The second reports a name that
 * is unknown. */
const struct land *build_find_land(const struct loaded_world *loaded, const struct value *value);
const struct land *build_named_land(struct loaded_world *loaded, const struct value *value);
