/* Finding out what a visit does. A type that does not promise to be `fixed` is tried on many
 * players, to see whether its visits differ. */
#include "engine/grid.h"

#include "base/number.h"
#include "base/random.h"
#include "engine/rules.h"

enum { SAMPLES = 4096 };

/* The first half of the samples go through the energies and cells in order, the rest at random. */
static void sample(const struct world *world, const struct land *land, struct effect *effect)
{
    struct random random = {0};
    for (int i = 0; i < SAMPLES; i++) {
        int index = i < SAMPLES / 2 ? i : random_below(&random, WORLD_MAX_ENERGY);
        int cell = index % (world->width * world->height);
        int energy = 1 + index % world->max_energy;
        struct player player = player_new(world);
        player.cell += cell % world->width - world->start.x +
                       (cell / world->width - world->start.y) * player.stride;
        player.energy = energy;
        effect->carries |= land->type->visit(land, &player).carry != LAND_CARRY_NONE;
        effect->varies |=
            player.energy != number_clamp(energy + effect->gain, 0, world->max_energy);
    }
    if (effect->varies) {
        struct player player = player_new(world);
        land->type->visit(land, &player);
        effect->gain = player.energy - world->energy;
    }
}

struct effect effect_of(const struct world *world, const struct land *land)
{
    const struct land_type *type = land->type;
    if (type->blocks) {
        return (struct effect){.energy_only = !type->kills};
    }
    /* This player has room to gain or lose any amount. */
    struct player roomy = player_new(world);
    roomy.energy = WORLD_MAX_ENERGY;
    roomy.max_energy = 2 * WORLD_MAX_ENERGY;
    struct effect effect = {.sight = type->visit(land, &roomy)};
    effect.gain = roomy.energy - WORLD_MAX_ENERGY;
    effect.carries = effect.sight.carry != LAND_CARRY_NONE;
    if (!type->fixed) {
        sample(world, land, &effect);
    }
    effect.energy_only = !effect.varies && !effect.carries && !type->kills;
    for (int i = 0; i < world->item_count; i++) {
        effect.energy_only &= land->gives[i] + land->takes[i] + land->needs[i] == 0;
    }
    effect.told_whole = effect.energy_only && type->fixed && !type->wins;
    return effect;
}
