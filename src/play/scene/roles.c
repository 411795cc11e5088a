/* The part that each land plays in a world. */
#include "play/scene/roles.h"

#include <string.h>

#include "engine/census.h"
#include "engine/grid.h"
#include "engine/rules.h"

static const struct {
    const char *name;
    const char *meaning;
} roles[ROLE_COUNT] = {
    [ROLE_FLOOR] = {"floor", "can be walked on"},
    [ROLE_WALL] = {"wall", "blocks the way"},
    [ROLE_VOID] = {"void", "lies outside the walls"},
    [ROLE_GATE] = {"gate", "is shut until something opens it"},
    [ROLE_HOLE] = {"hole", "swallows a block, and is filled"},
    [ROLE_HAZARD] = {"hazard", "is deadly"},
    [ROLE_EXIT] = {"exit", "wins the game"},
    [ROLE_PLATE] = {"plate", "must be covered"},
    [ROLE_ICE] = {"ice", "makes you slide on"},
    [ROLE_CURRENT] = {"current", "carries you one way"},
    [ROLE_PORTAL] = {"portal", "sends you elsewhere"},
    [ROLE_FIND] = {"find", "can be walked on"},
    [ROLE_BLOCK] = {"block", "can be pushed"},
    [ROLE_FOE] = {"foe", "is deadly to meet"},
    [ROLE_PIECE] = {"piece", "lies on the ground, and may move"},
};

const char *roles_name(enum role role)
{
    return roles[role].name;
}

const char *roles_meaning(enum role role)
{
    return roles[role].meaning;
}

/* Some sets of lands that can be told only from the world as a whole. */
struct sets {
    uint64_t plates;
    uint64_t forms;
    uint64_t gates; /* the barriers that have an open form, and those forms */
    uint64_t faced; /* the lands that are drawn beside a cell that is no barrier */
};

static void add_cases(struct sets *sets, const struct world *world, const struct land *land,
                      const struct census *census)
{
    for (int i = 0; i < land->case_count; i++) {
        const struct land *form = land->when[i].is;
        bool only_form = census->cells[grid_value(world, form)] == 0;
        sets->forms |= only_form ? grid_set_of(world, form) : 0;
        if (land->type->blocks && !form->type->blocks) {
            sets->gates |= grid_set_of(world, land) | (only_form ? grid_set_of(world, form) : 0);
        }
    }
}

uint64_t roles_plates(const struct world *world)
{
    uint64_t plates = world->win != NULL ? grid_set_of(world, world->win->covered) : 0;
    for (const struct land *land = world->lands; land < &world->lands[world->land_count]; land++) {
        for (int i = 0; i < land->case_count; i++) {
            plates |= grid_set_of(world, land->when[i].covered);
        }
    }
    return plates;
}

static uint64_t find_faced(const struct world *world)
{
    uint64_t faced = 0;
    for (int cell = 0; world->layout != NULL && cell < world->width * world->height; cell++) {
        struct position at = {cell % world->width, cell / world->width};
        for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
            struct position next = position_step(at, way);
            if (position_is_within(next, world->width, world->height) &&
                !world->lands[world->layout[next.y * world->width + next.x]].type->blocks) {
                faced |= grid_bit(world->layout[cell]);
            }
        }
    }
    return faced;
}

static enum role role_of_open_ground(const struct world *world, const struct land *land)
{
    struct effect effect = effect_of(world, land);
    int carry = effect.sight.carry;
    bool trades = false;
    for (int i = 0; i < world->item_count; i++) {
        trades |= land->gives[i] > 0 && land->weight == 0;
        trades |= land->takes[i] > 0 && land->weight == 0;
    }
    if (carry != LAND_CARRY_NONE) {
        return carry == LAND_CARRY_ONWARD ? ROLE_ICE
               : carry == LAND_CARRY_JUMP ? ROLE_PORTAL
                                          : ROLE_CURRENT;
    }
    bool collected = world->win != NULL && world->win->gone == land && land->weight == 0;
    return trades || collected || effect.sight.radius > 0 || effect.locates ||
                   (land->type->area != NULL && land->weight == 0)
               ? ROLE_FIND
               : ROLE_FLOOR;
}

static enum role role_of(const struct world *world, int index, const struct sets *sets,
                         const struct census *census)
{
    const struct land *land = &world->lands[index];
    const struct land_type *type = land->type;
    if (land->motion != NULL) {
        return land->motion->pushed ? ROLE_BLOCK : type->kills ? ROLE_FOE : ROLE_PIECE;
    }
    if (type->wins || land->filled != NULL) {
        return type->wins ? ROLE_EXIT : ROLE_HOLE;
    }
    if (type->kills) {
        return ROLE_HAZARD;
    }
    if ((sets->gates & grid_bit(index)) != 0 || (!type->blocks && !rules_is_harmless(land))) {
        return ROLE_GATE;
    }
    if (type->blocks) {
        bool hidden =
            census->drawn && census->cells[index] > 0 && (sets->faced & grid_bit(index)) == 0;
        return hidden ? ROLE_VOID : ROLE_WALL;
    }
    return (sets->plates & grid_bit(index)) != 0 ? ROLE_PLATE : role_of_open_ground(world, land);
}

static bool look_alike(const struct loaded_world *loaded, const struct casting *cast, int one,
                       int other)
{
    const struct land *lands = loaded->lands;
    const char *icons[] = {loaded->appearances[one].icon, loaded->appearances[other].icon};
    return cast[one].role == cast[other].role &&
           lands[one].type->blocks == lands[other].type->blocks &&
           (!land_has_direction(&lands[one]) || lands[one].direction == lands[other].direction) &&
           strcmp(icons[0] != NULL ? icons[0] : "", icons[1] != NULL ? icons[1] : "") == 0;
}

void roles_cast(const struct loaded_world *loaded, const struct player *player,
                struct casting *cast)
{
    const struct world *world = &loaded->world;
    struct census census = census_take(world);
    struct sets sets = {roles_plates(world), .faced = find_faced(world)};
    for (int i = 0; i < world->land_count; i++) {
        add_cases(&sets, world, &world->lands[i], &census);
    }
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        cast[i] = (struct casting){role_of(world, i, &sets, &census),
                                   .only_form = (sets.forms & grid_bit(i)) != 0};
        cast[i].shut = (cast[i].role == ROLE_GATE && land->type->blocks) ||
                       !rules_meets(world, player != NULL ? player : &(struct player){0}, land);
        for (int earlier = 0; earlier < i; earlier++) {
            cast[i].variant += look_alike(loaded, cast, i, earlier);
        }
    }
}
