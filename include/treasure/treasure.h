/* The Treasure engine's whole API.
 *
 * Describe a world, have a dealer deal a map from it, and play a game on the map. The engine reads
 * no files and no clock, and keeps no global state: separate objects may be used on separate
 * threads. If memory runs out it ends the program, so no function returns NULL for that reason.
 *
 * Later releases may add fields to the open structs, and zero will always mean "as before". Fill
 * them with designated initialisers. */
#ifndef TREASURE_TREASURE_H
#define TREASURE_TREASURE_H

#include "treasure/app.h"
#include "treasure/dealer.h"
#include "treasure/game.h"
#include "treasure/geometry.h"
#include "treasure/land.h"
#include "treasure/map.h"
#include "treasure/player.h"
#include "treasure/view.h"
#include "treasure/world.h"

#endif
