/* What a map shows of one cell. */
#include "ui/tile.h"

struct tile tile_at(const struct hunt *hunt, struct position position)
{
    struct insight *insight = hunt_insight(hunt);
    const struct par *par = insight_par(insight);
    int cell = grid_cell(hunt_record(hunt)->map, position);
    struct tile tile = {hunt_land_to_draw(hunt, position),
                        .start = position_distance(position, hunt_world(hunt)->world.start) == 0};
    int target = insight_find_cell(insight, cell);
    if (target >= 0) {
        unsigned sites = insight_sites(insight);
        tile.crossed =
            !hunt_is_over(hunt) && target < par->site_count && (sites >> target & 1) == 0;
        if (hunt_is_over(hunt) || (!tile.crossed && par_tells(par, sites, target))) {
            tile.label = insight_label(par, target);
        }
    } else if (!hunt_is_over(hunt) && (tile.land == NULL || !tile.land->type->wins)) {
        tile.shaded = whereabouts_allow(insight_whereabouts(insight), cell);
    }
    return tile;
}

char tile_shade(const struct loaded_world *loaded)
{
    const char *shade = ":'`-;?"; /* no land may have the last */
    while (loaded_world_land_of(loaded, *shade) != NULL) {
        shade++;
    }
    return *shade;
}
