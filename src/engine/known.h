/* The map as the player knows it, on which previews and bots try their moves. */
#pragma once

#include "engine/board.h"
#include "treasure/view.h"

/* The view's own board, with GRID_FOG where nothing has been seen. Leave it as it is. */
struct board *view_known(struct view *view);

/* What a step would do, as far as the player can tell. */
struct preview {
    bool open;
    enum game_status status;
    int cell;   /* where the player would be */
    int change; /* of the energy, were there no limits */
};
struct preview view_preview(struct view *view, enum direction direction);
