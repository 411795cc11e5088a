/* Reading a route that the player has typed, such as "3n e e". */
#pragma once

#include "play/playthrough.h"

enum { TYPED_ROUTE_LONGEST = 1000 };

/* Adds the steps to an empty route, in the turn's arena. Returns false if the line is no route. One
 * that is too long gets just one step too many. */
bool typed_route_read(const struct playthrough *play, const char *line, struct route *route);
