/* Listing the cells that lie just so many steps from a centre. */
#include "search/rings.h"

#include <stdlib.h>

#include "base/number.h"

int rings_list(const struct map *map, struct position center, int radius, int *ring)
{
    int count = 0;
    int last = number_min(center.y + radius, map->height - 1);
    for (int y = number_max(center.y - radius, 0); y <= last; y++) {
        int across = radius - abs(y - center.y);
        if (center.x - across >= 0) {
            ring[count++] = grid_cell(map, (struct position){center.x - across, y});
        }
        if (across > 0 && center.x + across < map->width) {
            ring[count++] = grid_cell(map, (struct position){center.x + across, y});
        }
    }
    return count;
}
