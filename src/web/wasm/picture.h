/* A hunt's map, for the page to draw. */
#pragma once

#include "play/scene/picture.h"
#include "ui/json/json_line.h"

/* The part of a map around the player, with its legend; and how each of a world's lands looks. */
json_t *describe_picture(struct picture picture);
json_t *describe_lands(const struct loaded_world *loaded, const struct player *player);
