/* The steps from a draft to a scenario, for the loaders of worlds and of saved games. */
#ifndef WORLD_BUILD_H
#define WORLD_BUILD_H

#include "world/draft.h"
#include "world/loaded_world.h"

/* An empty scenario, whose draft is ready to have files laid on it. */
struct scenario *scenario_begin(struct report *report, const struct land_type *registry);

/* Fills in the scenario from its draft, and reports the values that do not fit together. */
void scenario_build(struct scenario *scenario);

/* The parts of scenario_build(). */
void scenario_build_lands(struct scenario *scenario);
void scenario_build_layout(struct scenario *scenario);
void scenario_check_whole(struct scenario *scenario);

/* The land that `value` names, or NULL if it is absent or, as is then reported, unknown. */
const struct land *scenario_named_land(struct scenario *scenario, const struct value *value);

#endif
