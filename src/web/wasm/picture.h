/* Describing a playthrough's map in JSON, for the page to draw. */
#pragma once

#include "play/scene/picture.h"
#include "ui/json/json_line.h"

/* The part of a map around the player, with its legend; and how each of a world's lands looks. */
json_t *describe_picture(struct picture picture);
json_t *describe_lands(const struct loaded_world *loaded, const struct player *player);

/* Whether a land is ground on which the start may be painted, and which may fill a map. */
bool picture_is_ordinary_ground(const struct land *land);
