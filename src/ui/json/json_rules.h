/* A world's rules in JSON, as a bot is told them at the start. */
#pragma once

#include "treasure/map.h"
#include "ui/json/json_line.h"

void json_rules_add(json_t *object, const struct world *world);

/* A land's name, or null. */
json_t *json_rules_name(const struct land *land);

/* An amount for each item, under its name. Those that are 0 are left out unless `zeros`. */
json_t *json_rules_amounts(const struct world *world, const int *amounts, bool zeros);
