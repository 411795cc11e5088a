/* A map: a rectangle of a world's lands. */
#ifndef TREASURE_MAP_H
#define TREASURE_MAP_H

#include <stdbool.h>

#include "treasure/geometry.h"
#include "treasure/world.h"

TREASURE_BEGIN_API

struct map;

/* A map of the world's size, filled with its first land. Free it with map_destroy(). */
struct map *map_create(const struct world *world);
struct map *map_copy(const struct map *map);
void map_destroy(struct map *map);

int map_width(const struct map *map);
int map_height(const struct map *map);
bool map_contains(const struct map *map, struct position position);

/* The energy with which a game on it starts: the world's, unless it has been set. */
int map_energy(const struct map *map);
void map_set_energy(struct map *map, int energy);

/* The land at a position, or NULL off the map. */
const struct land *map_land_at(const struct map *map, struct position position);

/* The position must be on the map, and the land one of its world's. */
void map_set_land(struct map *map, struct position position, const struct land *land);

/* The same for the thing that lies on a cell, which is NULL if there is none. */
const struct land *map_thing_at(const struct map *map, struct position position);
void map_set_thing(struct map *map, struct position position, const struct land *thing);

TREASURE_END_API

#endif
