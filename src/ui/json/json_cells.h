/* The lists of cells in the JSON face, each {"x", "y", "land"}. There may be a million of them. */
#pragma once

#include "treasure/view.h"
#include "ui/json/json_line.h"

/* Each adds an object with its lists: for a move, those visited, revealed and glimpsed in the last;
 * and at the start of a game with no fog, all of them. */
void json_cells_add_move(struct buffer *line, json_t *object, struct view *view);
void json_cells_add_start(struct buffer *line, json_t *object, struct view *view);
