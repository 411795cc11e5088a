/* How full the energy bar is, and how good a step looks. */
#include "ui/gauge.h"

#include "base/number.h"
#include "engine/known.h"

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

enum tone gauge_tone_of_step(struct view *view, enum direction way, bool fatal)
{
    struct preview preview = known_preview(view, way);
    if (fatal || !preview.open) {
        return fatal ? TONE_BAD : TONE_FAINT;
    }
    return preview.change > 0 || preview.status == GAME_WON ? TONE_GOOD : TONE_BOLD;
}
