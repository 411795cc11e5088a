/* Diamonds of cells. */
#include "engine/diamond.h"

#include <stdlib.h>

#include "base/number.h"

static struct span span_around(int middle, int reach, int size)
{
    return (struct span){number_max(middle - reach, 0), number_min(middle + reach + 1, size)};
}

struct span diamond_rows(const struct world *world, struct position center, int radius)
{
    return span_around(center.y, radius, world->height);
}

struct span diamond_row(const struct world *world, struct position center, int radius, int y)
{
    return span_around(center.x, radius - abs(y - center.y), world->width);
}

int diamond_ring(const struct world *world, struct position center, int radius,
                 struct position *ring)
{
    int count = 0;
    struct span rows = diamond_rows(world, center, radius);
    for (int y = rows.first; y < rows.end; y++) {
        int across = radius - abs(y - center.y);
        if (center.x - across >= 0) {
            ring[count++] = (struct position){center.x - across, y};
        }
        if (across > 0 && center.x + across < world->width) {
            ring[count++] = (struct position){center.x + across, y};
        }
    }
    return count;
}
