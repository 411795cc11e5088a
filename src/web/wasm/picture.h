/* A hunt's map, for the page to draw. */
#pragma once

#include "play/hunt.h"
#include "ui/json/json_line.h"

/* How each of a world's lands looks. */
json_t *picture_of_lands(const struct loaded_world *loaded);

/* The part of the map around the player, with its legend. `shortest` is a route to show too. */
json_t *picture_of_hunt(const struct hunt *hunt, struct route shortest);

/* The cells that the player has passed through, since the first `moves` of those that stand. */
json_t *picture_of_path(const struct hunt *hunt, int moves);
