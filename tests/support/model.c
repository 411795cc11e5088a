/* The second writing of the rules. */
#include "support/model.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "lands/registry.h"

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
    static const char *const names[MODEL_LANDS] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    enum model_kind kind = (enum model_kind)(index < 2 ? index : random_below(random, MODEL_KINDS));
    kind = kind == MODEL_RUINS && index != 1 ? MODEL_PLAIN : kind;
    struct land *land = &made->lands[index];
    made->kinds[index] = kind;
    *land =
        (struct land){names[index], type_of(kind), "", "", .energy = random_below(random, 4) - 2};
    land->direction = (enum direction)random_below(random, DIRECTION_COUNT);
    land->warning = one_in(random, 4) ? "Beware" : NULL;
    for (int i = 0; i < MODEL_ITEMS; i++) {
        land->gives[i] = one_in(random, 4) ? 1 + random_below(random, 2) : 0;
        land->takes[i] = one_in(random, 6);
        land->needs[i] =
            index > 0 && one_in(random, index == 1 ? 3 : 8) ? 1 + random_below(random, 2) : 0;
    }
}

static void link_land(struct model_world *made, int index, struct random *random)
{
    struct land *land = &made->lands[index];
    const struct land *next = &made->lands[random_below(random, MODEL_LANDS)];
    const struct land *to = &made->lands[random_below(random, MODEL_LANDS)];
    const struct land *mask = &made->lands[random_below(random, 3)];
    land->becomes = one_in(random, 4) && !next->type->wins ? next : NULL;
    land->to =
        one_in(random, 2) && !to->type->wins && !to->type->blocks && !to->type->kills ? to : NULL;
    if (index >= 3 && !land->type->blocks && !mask->type->blocks && one_in(random, 3)) {
        land->looks_like = mask;
        memcpy(land->needs, mask->needs, sizeof land->needs);
    }
}

void model_make_world(struct model_world *made, struct random *random)
{
    for (int i = 0; i < MODEL_LANDS; i++) {
        make_land(made, i, random);
    }
    for (int i = 0; i < MODEL_LANDS; i++) {
        link_land(made, i, random);
    }
    for (int i = 0; i < MODEL_CELLS; i++) {
        int land = random_below(random, MODEL_LANDS);
        made->layout[i] = (uint8_t)(land == 1 || i == 0 ? 0 : land);
    }
    made->layout[MODEL_CELLS - 1 - random_below(random, 6)] = 1;
    made->items[0] = (struct world_item){"key", "key", 0, 1 + random_below(random, 3), NULL};
    made->items[1] = (struct world_item){"water", "water", 2, 3, one_in(random, 2) ? "Dry" : NULL};
    made->world = (struct world){made->lands,
                                 MODEL_LANDS,
                                 MODEL_WIDTH,
                                 MODEL_HEIGHT,
                                 made->layout,
                                 .energy = 3 + random_below(random, 5),
                                 .max_energy = 7,
                                 .items = made->items,
                                 .item_count = MODEL_ITEMS,
                                 .fogless = one_in(random, 3)};
}

int model_neighbor(int cell, int way)
{
    int x = cell % MODEL_WIDTH + (way == DIRECTION_EAST) - (way == DIRECTION_WEST);
    int y = cell / MODEL_WIDTH + (way == DIRECTION_SOUTH) - (way == DIRECTION_NORTH);
    return x >= 0 && x < MODEL_WIDTH && y >= 0 && y < MODEL_HEIGHT ? y * MODEL_WIDTH + x : -1;
}

static bool is_open(const struct model_world *made, const struct model *model, int cell)
{
    if (cell < 0 || made->kinds[model->cells[cell]] == MODEL_BARRIER) {
        return false;
    }
    const int *needs = made->lands[model->cells[cell]].needs;
    return model->items[0] >= needs[0] && model->items[1] >= needs[1];
}

static void see_if_trapped(const struct model_world *made, struct model *model)
{
    bool open = model->status != GAME_PLAYING;
    for (int way = 0; way < 4; way++) {
        open |= is_open(made, model, model_neighbor(model->at, way));
    }
    model->status = open ? model->status : GAME_TRAPPED;
}

struct model model_start(const struct model_world *made)
{
    struct model model = {.energy = (uint8_t)made->world.energy, .items = {0, 2}};
    memcpy(model.cells, made->layout, MODEL_CELLS);
    see_if_trapped(made, &model);
    return model;
}

static uint8_t held(int amount, int most)
{
    amount = amount < 0 ? 0 : amount;
    return (uint8_t)(amount > most ? most : amount);
}

static void enter(const struct model_world *made, struct model *model, int cell)
{
    const struct land *land = &made->lands[model->cells[cell]];
    enum model_kind kind = made->kinds[model->cells[cell]];
    int change = kind == MODEL_HALVER ? -model->energy / 2 : land->energy;
    model->at = (uint8_t)cell;
    model->energy = held(model->energy + (kind == MODEL_SLOPE ? -(cell % MODEL_WIDTH) : change), 7);
    for (int i = 0; i < MODEL_ITEMS; i++) {
        model->items[i] =
            held(held(model->items[i] - land->takes[i], 9) + land->gives[i], made->items[i].max);
    }
    if (land->becomes != NULL) {
        model->cells[cell] = (uint8_t)(land->becomes - made->lands);
    }
    if (kind == MODEL_RUINS || kind == MODEL_HAZARD) {
        model->status = kind == MODEL_RUINS ? GAME_WON : GAME_KILLED;
    } else if (model->energy == 0) {
        model->status = GAME_EXHAUSTED;
    } else if (model->items[1] == 0 && made->items[1].runs_out != NULL) {
        model->status = GAME_RAN_OUT;
    }
}

static void jump(const struct model_world *made, struct model *model, const struct land *land)
{
    for (int ahead = 1; ahead < MODEL_CELLS; ahead++) {
        int cell = (model->at + ahead) % MODEL_CELLS;
        if (&made->lands[made->layout[cell]] == (land->to != NULL ? land->to : land)) {
            bool safe =
                is_open(made, model, cell) && made->kinds[model->cells[cell]] != MODEL_HAZARD;
            model->at = safe ? (uint8_t)cell : model->at;
            return;
        }
    }
}

unsigned model_step(const struct model_world *made, struct model *model, int way)
{
    unsigned entered = 0;
    int next = model_neighbor(model->at, way);
    while (model->status == GAME_PLAYING && is_open(made, model, next) &&
           (entered >> next & 1) == 0) {
        const struct land *land = &made->lands[model->cells[next]];
        enum model_kind kind = made->kinds[model->cells[next]];
        bool slides = kind == MODEL_SLOPE && next % 2 == 1;
        enter(made, model, next);
        entered |= 1U << next;
        if (kind == MODEL_PORTAL && model->status == GAME_PLAYING) {
            jump(made, model, land);
        }
        way = kind == MODEL_CURRENT ? (int)land->direction : way;
        way = slides ? DIRECTION_SOUTH : way;
        next =
            kind == MODEL_ICE || kind == MODEL_CURRENT || slides ? model_neighbor(next, way) : -1;
    }
    see_if_trapped(made, model);
    return entered;
}

static int compare_models(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct model));
}

int model_shortest(const struct model_world *made)
{
    enum { MOST_STATES = 1 << 21 };
    static struct model states[MOST_STATES];
    static int moves[MOST_STATES];
    void *met = NULL;
    int count = 1;
    int shortest = 0;
    states[0] = model_start(made);
    for (int head = 0; head < count && shortest == 0; head++) {
        for (int way = 0; way < 4 && shortest == 0; way++) {
            if (count == MOST_STATES) {
                abort();
            }
            struct model *next = &states[count];
            *next = states[head];
            moves[count] = moves[head] + 1;
            model_step(made, next, way);
            shortest = next->status == GAME_WON ? moves[count] : 0;
            count += next->status == GAME_PLAYING &&
                     *(struct model **)memory_check(tsearch(next, &met, compare_models)) == next;
        }
    }
    for (int i = 1; i < count; i++) {
        tdelete(&states[i], &met, compare_models);
    }
    return shortest;
}
