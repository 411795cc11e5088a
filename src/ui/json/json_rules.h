/* A world's rules in JSON. */
#pragma once

#include "load/world/loaded_world.h"
#include "ui/json/json_line.h"

/* Sets the fields that tell a bot the world's rules. */
void json_rules_add(json_t *object, const struct loaded_world *loaded);

/* A land's name, or null. */
json_t *json_rules_name(const struct land *land);

/* An amount for each item, under its name. Those that are 0 are left out unless `zeros`. */
json_t *json_rules_amounts(const struct world *world, const int *amounts, bool zeros);
