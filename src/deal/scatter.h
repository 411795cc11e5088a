/* Placing the lands that have a `count`, each within its distances from the start. */
#pragma once

#include "engine/diamond.h"
#include "engine/random.h"
#include "treasure/map.h"

struct scatter;

/* `by_name` lists all the lands of the map's world in the order of their names. */
struct scatter *scatter_create(const struct map *map, const struct land *const *by_name);
void scatter_destroy(struct scatter *scatter);

void scatter_place(struct scatter *scatter, struct map *map, struct random *random);

/* The distances from the start at which a counted land can be put, however the others fall. */
struct span scatter_widest_range(const struct map *map, const struct land *land);
