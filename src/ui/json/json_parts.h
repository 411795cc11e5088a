/* The larger parts of the JSON face's objects. */
#pragma once

#include "load/world/loaded_world.h"
#include "treasure/view.h"
#include "ui/json/json_line.h"

/* Sets the fields that tell a bot the world's rules. */
void json_rules_add(json_t *object, const struct loaded_world *loaded);

/* A land's name, or null. */
json_t *json_rules_name(const struct land *land);

/* An amount for each item, under its name. Those that are 0 are left out unless `zeros`. */
json_t *json_rules_amounts(const struct world *world, const int *amounts, bool zeros);

/* Each prints fields that list cells, with a comma before each: those visited, revealed and
 * glimpsed in the last move; and every cell of a map with no fog. */
void json_cells_print_move(const struct view *view);
void json_cells_print_all(const struct view *view);

/* In a world with things, adds the list of a map's. `forms` may be NULL, for their own lands. */
void json_cells_add_things(json_t *object, const struct map *map, const uint8_t *forms);
