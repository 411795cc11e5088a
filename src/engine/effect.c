/* What can be said of a land before it is visited. */
#include "engine/effect.h"

#include "engine/clue.h"
#include "engine/player.h"

struct effect effect_of(const struct world *world, const struct land *land)
{
    const struct land_type *type = land->type;
    if (type->blocks) {
        return (struct effect){.energy_only = !type->kills};
    }
    if (!type->fixed) {
        return (struct effect){.gain = land->energy, .varies = true, .carries = true};
    }
    /* All visits do the same, so one tells it all. This player has room to gain or lose any amount.
     */
    struct player player = player_new(world);
    player.energy = WORLD_MAX_ENERGY;
    player.max_energy = 2 * WORLD_MAX_ENERGY;
    struct effect effect = {.sight = type->visit(land, &player)};
    effect.gain = player.energy - WORLD_MAX_ENERGY;
    effect.locates = clue_locates(land, effect.sight);
    effect.carries = effect.sight.carry != LAND_CARRY_NONE;
    effect.energy_only = !effect.carries && !type->kills;
    for (int i = 0; i < world->item_count; i++) {
        effect.energy_only &= land->gives[i] + land->takes[i] + land->needs[i] == 0;
    }
    return effect;
}
