/* The lists of cells in the JSON front end. */
#pragma once

#include "treasure/game.h"
#include "ui/json/json_line.h"

/* Each prints fields that list cells, with a comma before each: those visited, revealed and
 * glimpsed in the last move; and every cell of a map with no fog. */
void json_cells_print_move(const struct view *view);
void json_cells_print_all(const struct view *view);

/* In a world with things, adds the list of a map's. `forms` may be NULL, for their own lands. */
void json_cells_add_things(json_t *object, const struct map *map, const uint8_t *forms);
