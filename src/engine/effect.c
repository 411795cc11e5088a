/* Finding out what a visit does. */
#include "engine/effect.h"

#include "engine/player_state.h"

struct effect effect_of(const struct land *land)
{
    struct player player = {
        .stride = 1, .energy = WORLD_MAX_ENERGY, .max_energy = 2 * WORLD_MAX_ENERGY};
    struct sight sight = land->type->blocks ? (struct sight){0} : land->type->visit(land, &player);
    return (struct effect){player.energy - WORLD_MAX_ENERGY, sight,
                           land->type->fixed && !land->type->wins};
}
