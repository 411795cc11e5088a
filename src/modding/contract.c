/* Trying a type against the contract. */
#include "modding/contract.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/player.h"

struct result {
    struct player player;
    struct sight sight;
};

static struct result visit(const struct world *world, int energy)
{
    struct result result = {.player = player_new(world)};
    result.player.energy = energy;
    result.sight = world->lands->type->visit(world->lands, &result.player);
    return result;
}

static bool same_sight(struct sight a, struct sight b)
{
    return a.radius == b.radius && a.bearing == b.bearing && a.distance == b.distance &&
           a.carry == b.carry;
}

/* `usual` is a visit to the same land somewhere else, with room to gain or lose any amount. */
static const char *try_energies(const struct world *world, struct result usual)
{
    static const int energies[] = {1,  2,  3,  4,   5,   6,    7,      8,
                                   9,  10, 11, 12,  15,  16,   19,     20,
                                   21, 50, 99, 100, 101, 1000, 999999, WORLD_MAX_ENERGY};
    const struct land_type *type = world->lands->type;
    struct result poorer = visit(world, 1);
    for (size_t i = 0; i < COUNT_OF(energies) && energies[i] <= world->max_energy; i++) {
        struct result result = visit(world, energies[i]);
        struct result again = visit(world, energies[i]);
        int left = result.player.energy;
        if (result.player.cell != player_new(world).cell) {
            return "a visit moves the player; it must return a request to be carried instead";
        }
        if (again.player.energy != left || !same_sight(again.sight, result.sight)) {
            return "two visits with the same land and player do different things";
        }
        if (player_has_treasure(&result.player) != type->wins) {
            return "a visit must find the treasure if, and only if, the type wins";
        }
        if (result.sight.carry > LAND_CARRY_TOWARDS + (int)DIRECTION_EAST) {
            return "a visit asks for a carry that does not exist";
        }
        if (!same_sight(result.sight, poorer.sight)) {
            return "what a visit shows, or where it carries, depends on the energy brought";
        }
        if (left < poorer.player.energy) {
            return "bringing more energy to a visit leaves less";
        }
        int gain = usual.player.energy - WORLD_MAX_ENERGY;
        if (type->fixed && (!same_sight(result.sight, usual.sight) ||
                            left != number_clamp(energies[i] + gain, 0, world->max_energy))) {
            return "it says that it is fixed, but its visits to one land differ";
        }
        poorer = result;
    }
    return NULL;
}

/* Tries a land with this change of energy on a few cells, under a low limit and under none. */
static const char *try_land(const struct land_type *type, int change)
{
    static const struct position places[] = {{0, 0}, {1, 1}, {4, 3}, {9, 8}};
    struct land land = {"sample", type, "a sample", "A sample", .energy = change, .radius = 3};
    struct world world = {&land, 1, 10, 10, .max_energy = 2 * WORLD_MAX_ENERGY, .start = {5, 5}};
    struct result usual = visit(&world, WORLD_MAX_ENERGY);
    const char *breach =
        type->describe(&land) == NULL ? "its describe function gives no text" : NULL;
    for (size_t i = 0; breach == NULL && i < 2 * COUNT_OF(places); i++) {
        world.start = places[i / 2];
        world.max_energy = i % 2 == 0 ? 20 : WORLD_MAX_ENERGY;
        breach = try_energies(&world, usual);
    }
    return breach;
}

const char *contract_breach(const struct land_type *type)
{
    static const int changes[] = {-3, 0, 4};
    if (type->describe == NULL || (type->visit == NULL && !type->blocks)) {
        return "it lacks a describe or a visit function";
    }
    if ((type->answer == NULL) != (type->tell == NULL)) {
        return "it has only one of an answer and a tell function";
    }
    if (type->name[strcspn(type->name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")] != '\0') {
        return "its name must be in lower case";
    }
    const char *breach = NULL;
    for (size_t i = 0; breach == NULL && !type->blocks && i < COUNT_OF(changes); i++) {
        breach = try_land(type, changes[i]);
    }
    return breach;
}
