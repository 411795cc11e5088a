/* Telling the user of a deal that fell short, and what to change. */
#include "world/loaded_world.h"

void deal_advise(struct diagnostics *diagnostics, const struct world *world, int reached)
{
    if (world != NULL && world->fair) {
        report_help(diagnostics, "raise player.max_energy, make barriers rarer, or give the sites "
                                 "and clues a count in place of a weight");
    } else if (world == NULL || world->shortest == 0) {
        report_help(diagnostics, "raise player.energy, make costly lands and barriers rarer, or "
                                 "bring the ruins nearer with max_distance");
    } else if (reached == 0) {
        report_help(diagnostics, "draw one small map, to see that it can be won; then use few "
                                 "things, and about 6 by 6 cells");
    } else if (reached > world->shortest) {
        report_help(diagnostics, "raise map.shortest to about %d, or leave less to do", reached);
    } else {
        report_help(diagnostics,
                    "lower map.shortest to about %d, or add barriers, things or energy", reached);
    }
}

bool deal_report(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                 struct deal deal)
{
    const struct world *world = &loaded->world;
    struct location location = location_of_world(loaded);
    if (deal.crowded) {
        report_warning(diagnostics, location, "this map has too few free cells for all its things");
        report_help(diagnostics, "lower their counts, or widen their 'keeps_to'");
        return true;
    }
    if (deal.hopeless && world->fair) {
        report_error(diagnostics, location, "none of the %d maps drawn was fair", deal.draws);
    } else if (deal.hopeless && world->shortest > 0) {
        report_warning(diagnostics, location, "no route was found on this map");
    } else if (deal.hopeless) {
        report_warning(diagnostics, location,
                       "none of the %d maps drawn was winnable, so this is the first of them",
                       deal.draws);
    } else if (deal.shortest != world->shortest) {
        report_warning(diagnostics, location,
                       "this puzzle's shortest route is %d moves, and not %d", deal.shortest,
                       world->shortest);
    } else {
        return true;
    }
    deal_advise(diagnostics, world, deal.shortest);
    return !deal.hopeless || !world->fair;
}
