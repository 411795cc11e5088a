/* Small random worlds that mix everything. */
#include "support/model.h"

#include <string.h>

#include "engine/rules.h"
#include "lands/motions.h"
#include "lands/registry.h"
#include "lands/types.h"

static const char *describe(const struct land *land)
{
    return land->description;
}

static struct sight halve(const struct land *land, struct player *player)
{
    (void)land;
    player_add_energy(player, -player_energy(player) / 2);
    return (struct sight){0};
}

static struct sight slope(const struct land *land, struct player *player)
{
    (void)land;
    int x = player_position(player).x;
    player_add_energy(player, -x);
    return (struct sight){.carry = x % 2 == 1 ? LAND_CARRY_TOWARDS + (int)DIRECTION_SOUTH
                                              : LAND_CARRY_NONE};
}

static const struct land_type *type_of(enum model_kind kind)
{
    static const char *const names[] = {"plain", "ruins",   "barrier", "hazard",
                                        "ice",   "current", "portal"};
    static const struct land_type outside[] = {{"halver", describe, .visit = halve},
                                               {"slope", describe, .visit = slope}};
    return kind >= MODEL_HALVER ? &outside[kind - MODEL_HALVER]
                                : registry_find(registry_builtin, names[kind]);
}

static bool one_in(struct random *random, int odds)
{
    return random_below(random, odds) == 0;
}

/* Land 0 is the start, and land 1 the ruins. */
static void make_land(struct model_world *made, int index, struct random *random)
{
    static const char *const names[MODEL_GROUNDS] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    enum model_kind kind = (enum model_kind)(index < 2 ? index : random_below(random, MODEL_KINDS));
    kind = kind == MODEL_RUINS && index != 1 ? MODEL_PLAIN : kind;
    struct land *land = &made->lands[index];
    made->kinds[index] = kind;
    *land =
        (struct land){names[index], type_of(kind), "", "", .energy = random_below(random, 4) - 2};
    land->direction = (enum direction)random_below(random, DIRECTION_COUNT);
    land->warning = one_in(random, 4) ? "Beware" : NULL;
    for (int i = 0; i < 2; i++) {
        land->gives[i] = one_in(random, 4) ? 1 + random_below(random, 2) : 0;
        land->takes[i] = one_in(random, 6);
        land->needs[i] =
            index > 0 && one_in(random, index == 1 ? 3 : 8) ? 1 + random_below(random, 2) : 0;
    }
}

static void link_land(struct model_world *made, int index, struct random *random)
{
    struct land *land = &made->lands[index];
    const struct land *next = &made->lands[random_below(random, MODEL_GROUNDS)];
    const struct land *to = &made->lands[random_below(random, MODEL_GROUNDS)];
    const struct land *mask = &made->lands[random_below(random, 3)];
    land->becomes = one_in(random, 4) && !next->type->wins ? next : NULL;
    land->to =
        one_in(random, 2) && !to->type->wins && !to->type->blocks && !to->type->kills ? to : NULL;
    if (index >= 3 && !land->type->blocks && !mask->type->blocks && one_in(random, 3)) {
        land->looks_like = mask;
        memcpy(land->needs, mask->needs, sizeof land->needs);
    }
}

static void make_thing(struct model_world *made, int index, struct random *random)
{
    static const char *const names[] = {"v", "w", "x", "y", "z"};
    static const enum model_kind kinds[] = {MODEL_PLAIN, MODEL_HAZARD, MODEL_BARRIER};
    enum model_motion motion =
        one_in(random, 3) ? MODEL_PUSHED : (enum model_motion)random_below(random, MODEL_MOTIONS);
    struct land *land = &made->lands[index];
    made->motions[index] = motion;
    made->kinds[index] = motion == MODEL_PUSHED ? MODEL_BARRIER : kinds[random_below(random, 3)];
    *land = (struct land){names[index - MODEL_GROUNDS], type_of(made->kinds[index]), "",
                          .motion = &registry_motions[motion]};
    land->energy = random_below(random, 3) - 1;
    land->gives[0] = one_in(random, 4);
    land->takes[1] = one_in(random, 6);
    land->direction = (enum direction)random_below(random, DIRECTION_COUNT);
    land->speed = motion != MODEL_SPREAD && one_in(random, 3) ? 2 + random_below(random, 3) : 1;
    land->keeps_to = one_in(random, 4) ? (uint64_t)random_below(random, 1 << MODEL_GROUNDS) : 0;
    if (motion == MODEL_MARCH && one_in(random, 2)) {
        land->turns =
            &made->lands[MODEL_GROUNDS + random_below(random, MODEL_LANDS - MODEL_GROUNDS)];
    }
}

/* Only the lands of even number have cases, and their forms are those of odd number. */
static void give_cases(struct model_world *made, int index, struct random *random)
{
    struct land *land = &made->lands[index];
    land->when = made->cases[index];
    land->case_count = random_below(random, 3);
    for (int i = 0; i < land->case_count; i++) {
        struct land_case *when = &made->cases[index][i];
        int form = index < MODEL_GROUNDS ? 1 + 2 * random_below(random, 4)
                                         : 9 + 2 * random_below(random, 3);
        int condition = random_below(random, made->world.fogless ? 4 : 2);
        *when = (struct land_case){.is = &made->lands[form]};
        when->has[random_below(random, MODEL_ITEMS)] =
            condition == 0 ? 1 + random_below(random, 2) : 0;
        when->lacks[random_below(random, MODEL_ITEMS)] =
            condition == 1 || one_in(random, 5) ? 1 + random_below(random, 2) : 0;
        when->covered =
            condition == 2 ? &made->lands[2 + random_below(random, MODEL_GROUNDS - 2)] : NULL;
        when->gone = condition == 3 ? &made->lands[random_below(random, MODEL_LANDS)] : NULL;
    }
}

/* Notes whether a land, or anything that it may turn into, takes turns. */
static void follow(struct model_world *made, const struct land *land, int depth)
{
    if (land != NULL && depth < 5) {
        made->can_wait |= made->motions[land - made->lands] >= MODEL_MARCH;
        follow(made, land->turns, depth + 1);
        for (int i = 0; i < land->case_count; i++) {
            follow(made, land->when[i].is, depth + 1);
        }
    }
}

static void give_win(struct model_world *made, struct random *random)
{
    int condition = random_below(random, 3);
    made->world.win = &made->win;
    made->win.has[0] = condition == 0 ? 1 + random_below(random, 2) : 0;
    made->win.covered = condition == 1 ? &made->lands[random_below(random, MODEL_GROUNDS)] : NULL;
    made->win.gone = condition == 2 ? &made->lands[random_below(random, MODEL_LANDS)] : NULL;
}

static void bring_to_life(struct model_world *made, struct random *random)
{
    made->world.land_count = MODEL_LANDS;
    made->world.things = made->things;
    made->world.fogless = !one_in(random, 3);
    made->items[2].each_move = one_in(random, 2) ? random_below(random, 4) - 1 : 0;
    made->items[2].wraps = one_in(random, 2);
    made->items[2].runs_out = !made->items[2].wraps && one_in(random, 8) ? "Dark" : NULL;
    made->can_wait = made->items[2].each_move != 0;
    for (int i = MODEL_GROUNDS; i < MODEL_LANDS; i++) {
        make_thing(made, i, random);
    }
    for (int i = 0; i < MODEL_GROUNDS; i++) {
        made->lands[i].looks_like = NULL;
        made->lands[i].warning = NULL;
        made->lands[i].filled =
            i > 1 && one_in(random, 5) ? &made->lands[random_below(random, MODEL_GROUNDS)] : NULL;
    }
    for (int i = 0; i < MODEL_LANDS; i += 2) {
        give_cases(made, i, random);
    }
    if (made->world.fogless && one_in(random, 3)) {
        give_win(made, random);
    }
    for (int cell = 1; cell < MODEL_CELLS; cell++) {
        made->layout[cell] = made->layout[cell] != 1 && one_in(random, 3) ? 0 : made->layout[cell];
        if (one_in(random, 6)) {
            made->things[cell] =
                &made->lands[MODEL_GROUNDS + random_below(random, MODEL_LANDS - MODEL_GROUNDS)];
            follow(made, made->things[cell], 0);
        }
    }
}

void model_make_world(struct model_world *made, struct random *random, bool lively)
{
    memset(made, 0, sizeof *made);
    for (int i = 0; i < MODEL_GROUNDS; i++) {
        make_land(made, i, random);
    }
    for (int i = 0; i < MODEL_GROUNDS; i++) {
        link_land(made, i, random);
    }
    for (int i = 0; i < MODEL_CELLS; i++) {
        int land = random_below(random, MODEL_GROUNDS);
        made->layout[i] = (uint8_t)(land == 1 || i == 0 ? 0 : land);
    }
    made->layout[MODEL_CELLS - 1 - random_below(random, 6)] = 1;
    made->items[0] = (struct world_item){"key", "key", .max = 1 + random_below(random, 3)};
    made->items[1] =
        (struct world_item){"water", "water", 2, 3, .runs_out = one_in(random, 2) ? "Dry" : NULL};
    made->items[2] = (struct world_item){"hour", "hour", 2, .max = 3};
    made->world = (struct world){made->lands,
                                 MODEL_GROUNDS,
                                 MODEL_WIDTH,
                                 MODEL_HEIGHT,
                                 made->layout,
                                 .energy = 3 + random_below(random, 5),
                                 .max_energy = 7,
                                 .items = made->items,
                                 .item_count = MODEL_ITEMS,
                                 .fogless = one_in(random, 3)};
    if (lively) {
        bring_to_life(made, random);
    }
}

enum { GATE = 2, PLATE = 3, WALL = 5, SHIFTING = 8, CRATE = MODEL_GROUNDS };

/* This land is common in a yard. Any of its keys may turn it into a wall or a plate. */
static void make_shifting(struct model_world *made, struct random *random)
{
    static const int targets[] = {WALL, WALL, WALL, PLATE, PLATE, 0, 4, 6};
    struct land *land = &made->lands[SHIFTING];
    const struct land *target = &made->lands[targets[random_below(random, 8)]];
    if (!one_in(random, 4)) {
        made->kinds[SHIFTING] = one_in(random, 5) ? MODEL_ICE : MODEL_PLAIN;
        *land = (struct land){land->name, type_of(made->kinds[SHIFTING]), .description = ""};
    }
    if (one_in(random, 6)) {
        land->filled = target;
    } else {
        land->becomes = target;
    }
    if (made->world.win == NULL && land->case_count == 0 && rules_is_harmless(land)) {
        land->looks_like = one_in(random, 2) ? &made->lands[0] : NULL;
        land->warning = one_in(random, 2) ? "Beware" : NULL;
    }
}

static uint8_t draw_ground(struct random *random)
{
    static const int usual[] = {PLATE, PLATE, WALL, SHIFTING, SHIFTING, SHIFTING, 0, 0, 0, 0, 0, 0};
    int odd = PLATE + 1 + random_below(random, MODEL_GROUNDS - PLATE - 1);
    return (uint8_t)(one_in(random, 8) ? odd : usual[random_below(random, 12)]);
}

/* The gate may be the way out, the plate is to be covered, and the crate is pushed. The other lands
 * are as odd as ever, but rare. Things lie on ground of any kind. */
void model_make_yard(struct model_world *made, struct random *random)
{
    struct land *lands = made->lands;
    model_make_world(made, random, true);
    for (int i = 0; i <= PLATE; i++) {
        made->kinds[i] = i == GATE ? MODEL_BARRIER : i == 1 ? MODEL_RUINS : MODEL_PLAIN;
        if (i != PLATE || !one_in(random, 8)) {
            lands[i] = (struct land){lands[i].name, .description = ""};
        }
        lands[i].type = type_of(made->kinds[i]);
    }
    made->kinds[CRATE] = MODEL_BARRIER;
    made->motions[CRATE] = MODEL_PUSHED;
    lands[CRATE] =
        (struct land){"v", type_of(MODEL_BARRIER), "", .motion = &registry_motions[MODEL_PUSHED]};
    made->cases[GATE][0] = (struct land_case){&lands[1], .covered = &lands[PLATE]};
    lands[GATE].when = made->cases[GATE];
    lands[GATE].case_count = 1;
    made->win = (struct land_case){.covered = &lands[PLATE]};
    made->world.win = one_in(random, 3) ? NULL : &made->win;
    made->world.fogless = true;
    made->items[2].each_move *= one_in(random, 4); /* A clock makes many more states to try. */
    made->can_wait = made->items[2].each_move != 0;
    made->kinds[WALL] = MODEL_BARRIER;
    lands[WALL] = (struct land){lands[WALL].name, type_of(MODEL_BARRIER), .description = ""};
    make_shifting(made, random);
    for (int cell = 1; cell < MODEL_CELLS; cell++) {
        int thing = one_in(random, 12) ? CRATE + random_below(random, MODEL_LANDS - CRATE) : CRATE;
        made->layout[cell] = draw_ground(random);
        made->things[cell] = one_in(random, made->layout[cell] == 0 ? 5 : 3) ? &lands[thing] : NULL;
        follow(made, made->things[cell], 0);
    }
    made->layout[MODEL_CELLS - 1] = made->world.win == NULL ? GATE : PLATE;
}
