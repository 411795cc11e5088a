/* How full the energy bar is. */
#include "ui/gauge.h"

#include "base/number.h"

struct gauge gauge_of(const struct view *view, int most)
{
    const struct world *rules = view_rules(view);
    int energy = player_energy(view_player(view));

    /* Most worlds have no real limit, so a full bar stands for plenty. */
    int plenty = number_max(number_max(most, 2 * rules->energy), energy);
    int full = number_min(plenty, rules->max_energy);
    int length = number_min(full, most);
    struct gauge gauge = {.filled = (energy * length + full - 1) / full, .length = length};
    if (energy <= number_max(2, rules->energy / 4)) {
        gauge.tone = TONE_BAD;
    } else {
        gauge.tone = energy <= number_max(4, rules->energy / 2) ? TONE_WARY : TONE_GOOD;
    }
    return gauge;
}
