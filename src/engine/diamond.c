/* Diamonds of cells. */
#include "engine/diamond.h"

#include <stdlib.h>

#include "base/number.h"

static struct span span_around(int middle, int reach, int size)
{
    reach = number_clamp(reach, -1, size); /* This keeps the sums below within bounds. */
    return (struct span){number_max(middle - reach, 0), number_min(middle + reach + 1, size)};
}

struct span diamond_rows(const struct map *map, struct position center, int radius)
{
    return span_around(center.y, radius, map->height);
}

struct span diamond_row(const struct map *map, struct position center, int radius, int y)
{
    struct span columns = span_around(center.x, radius - abs(y - center.y), map->width);
    int west = grid_cell(map, (struct position){0, y});
    return (struct span){west + columns.first, west + number_max(columns.end, columns.first)};
}

int diamond_ring(const struct map *map, struct position center, int radius, int *ring)
{
    int count = 0;
    struct span rows = diamond_rows(map, center, radius);
    for (int y = rows.first; y < rows.end; y++) {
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
