/* The part of a map that there is room to draw. */
#pragma once

#include "base/number.h"
#include "engine/diamond.h"

/* At most `room` of a map's `size` rows or columns, centred on `middle` where the map allows. */
static inline struct span viewport_span(int middle, int room, int size)
{
    room = number_clamp(room, 1, size);
    int first = number_clamp(middle - room / 2, 0, size - room);
    return (struct span){first, first + room};
}
