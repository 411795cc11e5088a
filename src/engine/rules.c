/* The rules of a visit. */
#include "engine/rules.h"

enum game_status rules_judge(const struct player *player)
{
    if (player->has_treasure) {
        return GAME_WON;
    }
    return player->energy == 0 ? GAME_EXHAUSTED : GAME_PLAYING;
}

struct trial rules_try(const struct world *world, const struct land *land, int energy)
{
    struct player player = {.energy = energy, .max_energy = world->max_energy};
    struct sight sight = land->type->visit(land, &player);
    return (struct trial){.energy = player.energy, .status = rules_judge(&player), .sight = sight};
}

int rules_gain(const struct land *land)
{
    static const struct world roomy = {.max_energy = 2 * WORLD_MAX_ENERGY};
    if (land->type->blocks) {
        return 0;
    }
    return rules_try(&roomy, land, WORLD_MAX_ENERGY).energy - WORLD_MAX_ENERGY;
}

bool rules_may_start_on(const struct land *land)
{
    return !land->type->blocks && !land->type->wins;
}

size_t rules_count_cells(const struct world *world)
{
    return (size_t)world->width * (size_t)world->height;
}
