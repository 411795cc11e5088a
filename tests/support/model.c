/* The second writing of the rules. */
#include "support/model.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

int model_neighbor(int cell, int way)
{
    int x = cell % MODEL_WIDTH + (way == DIRECTION_EAST) - (way == DIRECTION_WEST);
    int y = cell / MODEL_WIDTH + (way == DIRECTION_SOUTH) - (way == DIRECTION_NORTH);
    return x >= 0 && x < MODEL_WIDTH && y >= 0 && y < MODEL_HEIGHT ? y * MODEL_WIDTH + x : -1;
}

static bool is_covered(const struct model *model, int land)
{
    for (int cell = 0; cell < MODEL_CELLS; cell++) {
        if (model->cells[cell] == land && model->things[cell] == MODEL_NOTHING) {
            return false;
        }
    }
    return true;
}

static bool holds(const struct model_world *made, const struct model *model,
                  const struct land_case *when)
{
    bool all = when->covered == NULL || is_covered(model, (int)(when->covered - made->lands));
    for (int cell = 0; when->gone != NULL && cell < MODEL_CELLS; cell++) {
        all &= model->cells[cell] != when->gone - made->lands &&
               model->things[cell] != when->gone - made->lands;
    }
    for (int item = 0; item < MODEL_ITEMS; item++) {
        all &= model->items[item] >= when->has[item];
        all &= when->lacks[item] == 0 || model->items[item] < when->lacks[item];
    }
    return all;
}

static void see_if_won(const struct model_world *made, struct model *model)
{
    if (model->status == GAME_PLAYING && made->world.win != NULL &&
        holds(made, model, made->world.win)) {
        model->status = GAME_WON;
    }
}

int model_form(const struct model_world *made, const struct model *model, int land)
{
    for (int i = 0; land != MODEL_NOTHING && i < made->lands[land].case_count; i++) {
        const struct land_case *when = &made->cases[land][i];
        if (holds(made, model, when)) {
            return (int)(when->is - made->lands);
        }
    }
    return land;
}

static int ground_of(const struct model_world *made, const struct model *model, int cell)
{
    return model_form(made, model, model->cells[cell]);
}

static int thing_of(const struct model_world *made, const struct model *model, int cell)
{
    return model_form(made, model, model->things[cell]);
}

static bool is_ground_open(const struct model_world *made, const struct model *model, int cell)
{
    if (cell < 0 || made->kinds[ground_of(made, model, cell)] == MODEL_BARRIER) {
        return false;
    }
    const int *needs = made->lands[ground_of(made, model, cell)].needs;
    return model->items[0] >= needs[0] && model->items[1] >= needs[1];
}

static bool is_open(const struct model_world *made, const struct model *model, int cell)
{
    return is_ground_open(made, model, cell) &&
           (model->things[cell] == MODEL_NOTHING ||
            made->kinds[thing_of(made, model, cell)] != MODEL_BARRIER);
}

static bool is_free(const struct model_world *made, const struct model *model, int thing, int cell)
{
    if (cell < 0 || model->things[cell] != MODEL_NOTHING ||
        (cell == model->at && made->kinds[thing] == MODEL_BARRIER)) {
        return false;
    }
    int ground = ground_of(made, model, cell);
    enum model_kind kind = made->kinds[ground];
    uint64_t keeps_to = made->lands[thing].keeps_to;
    return kind != MODEL_BARRIER && kind != MODEL_RUINS && kind != MODEL_HAZARD &&
           made->lands[ground].needs[0] + made->lands[ground].needs[1] == 0 &&
           (keeps_to == 0 || (keeps_to >> ground & 1) != 0);
}

static bool takes(const struct model_world *made, const struct model *model, int thing, int cell)
{
    return is_free(made, model, thing, cell) ||
           (cell >= 0 && made->lands[ground_of(made, model, cell)].filled != NULL &&
            model->things[cell] == MODEL_NOTHING && cell != model->at);
}

static bool can_step(const struct model_world *made, const struct model *model, int way)
{
    int next = model_neighbor(model->at, way);
    if (is_open(made, model, next) || !is_ground_open(made, model, next)) {
        return is_open(made, model, next);
    }
    int thing = thing_of(made, model, next);
    return made->motions[thing] == MODEL_PUSHED &&
           takes(made, model, thing, model_neighbor(next, way));
}

static void see_if_trapped(const struct model_world *made, struct model *model)
{
    bool open = model->status != GAME_PLAYING || made->can_wait;
    for (int way = 0; way < 4; way++) {
        open |= can_step(made, model, way);
    }
    model->status = open ? model->status : GAME_TRAPPED;
}

struct model model_start(const struct model_world *made)
{
    struct model model = {.energy = (uint8_t)made->world.energy, .items = {0, 2, 2}};
    memcpy(model.cells, made->layout, MODEL_CELLS);
    for (int cell = 0; cell < MODEL_CELLS; cell++) {
        model.things[cell] = made->things[cell] != NULL
                                 ? (uint8_t)(made->things[cell] - made->lands)
                                 : MODEL_NOTHING;
    }
    see_if_trapped(made, &model);
    return model;
}

static uint8_t held(int amount, int most)
{
    amount = amount < 0 ? 0 : amount;
    return (uint8_t)(amount > most ? most : amount);
}

static bool has_run_out(const struct model_world *made, const struct model *model)
{
    return (model->items[1] == 0 && made->items[1].runs_out != NULL) ||
           (model->items[2] == 0 && made->items[2].runs_out != NULL);
}

static void visit(const struct model_world *made, struct model *model, int form)
{
    const struct land *land = &made->lands[form];
    enum model_kind kind = made->kinds[form];
    int change = kind == MODEL_HALVER ? -model->energy / 2 : land->energy;
    model->energy =
        held(model->energy + (kind == MODEL_SLOPE ? -(model->at % MODEL_WIDTH) : change), 7);
    for (int i = 0; i < MODEL_ITEMS; i++) {
        model->items[i] =
            held(held(model->items[i] - land->takes[i], 9) + land->gives[i], made->items[i].max);
    }
    if (land->becomes != NULL) {
        model->cells[model->at] = (uint8_t)(land->becomes - made->lands);
    }
    if (kind == MODEL_RUINS || kind == MODEL_HAZARD) {
        model->status = kind == MODEL_RUINS ? GAME_WON : GAME_KILLED;
    } else if (model->energy == 0) {
        model->status = GAME_EXHAUSTED;
    } else if (has_run_out(made, model)) {
        model->status = GAME_RAN_OUT;
    }
}

static void jump(const struct model_world *made, struct model *model, const struct land *land)
{
    for (int ahead = 1; ahead < MODEL_CELLS; ahead++) {
        int cell = (model->at + ahead) % MODEL_CELLS;
        if (&made->lands[made->layout[cell]] == (land->to != NULL ? land->to : land)) {
            bool safe = is_open(made, model, cell) && model->things[cell] == MODEL_NOTHING &&
                        made->kinds[ground_of(made, model, cell)] != MODEL_HAZARD;
            model->at = safe ? (uint8_t)cell : model->at;
            return;
        }
    }
}

/* The way in which some ground carries one who comes on to it, or -1. */
static int carried_way(const struct model_world *made, int ground, int cell, int way)
{
    switch (made->kinds[ground]) {
    case MODEL_ICE:
        return way;
    case MODEL_CURRENT:
        return (int)made->lands[ground].direction;
    case MODEL_SLOPE:
        return cell % 2 == 1 ? DIRECTION_SOUTH : -1;
    default:
        return -1;
    }
}

static void push(const struct model_world *made, struct model *model, int from, int way)
{
    int thing = thing_of(made, model, from);
    int cell = model_neighbor(from, way);
    unsigned passed = 0;
    while (cell >= 0 && made->lands[ground_of(made, model, cell)].filled == NULL) {
        passed |= 1U << cell;
        way = carried_way(made, ground_of(made, model, cell), cell, way);
        int next = way >= 0 ? model_neighbor(cell, way) : -1;
        if (!takes(made, model, thing, next) || (passed >> next & 1) != 0) {
            model->things[cell] = model->things[from];
            model->things[from] = MODEL_NOTHING;
            return;
        }
        cell = next;
    }
    model->cells[cell] = (uint8_t)(made->lands[ground_of(made, model, cell)].filled - made->lands);
    model->things[from] = MODEL_NOTHING;
}

static unsigned travel(const struct model_world *made, struct model *model, int way)
{
    unsigned entered = 0;
    int next = model_neighbor(model->at, way);
    do {
        int ground = ground_of(made, model, next);
        int thing = thing_of(made, model, next);
        bool pushes = thing != MODEL_NOTHING && made->motions[thing] == MODEL_PUSHED;
        if (pushes) {
            push(made, model, next, way);
        }
        model->at = (uint8_t)next;
        entered |= 1U << next;
        if (thing != MODEL_NOTHING && !pushes) {
            model->things[next] = MODEL_NOTHING;
            visit(made, model, thing);
        }
        if (model->status == GAME_PLAYING) {
            visit(made, model, ground);
        }
        if (made->kinds[ground] == MODEL_PORTAL && model->status == GAME_PLAYING) {
            jump(made, model, &made->lands[ground]);
        }
        way = carried_way(made, ground, next, way);
        next = way >= 0 ? model_neighbor(next, way) : -1;
    } while (model->status == GAME_PLAYING && is_open(made, model, next) &&
             (entered >> next & 1) == 0);
    return entered;
}

/* The cell to which a thing that marches, chases or flees steps next, or -1. */
static int choose_step(const struct model_world *made, const struct model *model, int thing,
                       int cell)
{
    int sign = made->motions[thing] == MODEL_FLEE ? -1 : 1;
    int east = sign * (model->at % MODEL_WIDTH - cell % MODEL_WIDTH);
    int south = sign * (model->at / MODEL_WIDTH - cell / MODEL_WIDTH);
    int first = east == 0 ? -1 : model_neighbor(cell, east > 0 ? DIRECTION_EAST : DIRECTION_WEST);
    int second =
        south == 0 ? -1 : model_neighbor(cell, south > 0 ? DIRECTION_SOUTH : DIRECTION_NORTH);
    if (made->motions[thing] == MODEL_MARCH) {
        first = second = model_neighbor(cell, (int)made->lands[thing].direction);
    }
    if (is_free(made, model, thing, first)) {
        return first;
    }
    return is_free(made, model, thing, second) ? second : -1;
}

static void spread(const struct model_world *made, struct model *model, int thing, int cell)
{
    const struct model before = *model;
    for (int way = 0; way < 4 && model->status == GAME_PLAYING; way++) {
        int next = model_neighbor(cell, way);
        if (is_free(made, &before, thing, next) && next == model->at) {
            visit(made, model, thing);
        } else if (is_free(made, &before, thing, next)) {
            model->things[next] = model->things[cell];
        }
    }
}

static void take_turn(const struct model_world *made, struct model *model, int cell)
{
    int thing = thing_of(made, model, cell);
    const struct land *land = &made->lands[thing];
    if (made->motions[thing] == MODEL_SPREAD) {
        spread(made, model, thing, cell);
        return;
    }
    for (int step = 0; step < land->speed && made->motions[thing] >= MODEL_MARCH; step++) {
        int next = choose_step(made, model, thing, cell);
        if (next < 0) {
            model->things[cell] =
                land->turns != NULL ? (uint8_t)(land->turns - made->lands) : model->things[cell];
            return;
        }
        model->things[next] = next != model->at ? model->things[cell] : MODEL_NOTHING;
        model->things[cell] = MODEL_NOTHING;
        if (next == model->at) {
            visit(made, model, thing);
            return;
        }
        cell = next;
    }
}

static void tick(const struct model_world *made, struct model *model, const struct model *before)
{
    int hour = model->items[2] + made->items[2].each_move;
    model->items[2] = made->items[2].wraps ? (uint8_t)((hour + 4) % 4) : held(hour, 3);
    int own = model->cells[model->at];
    if (made->lands[own].case_count > 0 && own == before->cells[model->at] &&
        made->kinds[model_form(made, model, own)] == MODEL_HAZARD) {
        model->status = GAME_KILLED;
    } else if (has_run_out(made, model)) {
        model->status = GAME_RAN_OUT;
    }
}

bool model_move(const struct model_world *made, struct model *model, int way, unsigned *visited)
{
    const struct model before = *model;
    if (way == MODEL_WAIT ? !made->can_wait : !can_step(made, model, way)) {
        return false;
    }
    if (way != MODEL_WAIT) {
        *visited |= travel(made, model, way);
        see_if_won(made, model);
    }
    const struct model arrived = *model;
    for (int cell = 0; cell < MODEL_CELLS && model->status == GAME_PLAYING; cell++) {
        if (arrived.things[cell] != MODEL_NOTHING) {
            take_turn(made, model, cell);
        }
    }
    if (model->status == GAME_PLAYING) {
        tick(made, model, &before);
    }
    see_if_won(made, model);
    see_if_trapped(made, model);
    return true;
}

static int compare_models(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct model));
}

int model_explore(const struct model_world *made, model_watcher watch, void *context)
{
    enum { MOST_STATES = 1 << 16 };
    static struct model states[MOST_STATES];
    static int moves[MOST_STATES];
    void *met = NULL;
    int count = 1;
    int shortest = 0;
    states[0] = model_start(made);
    for (int head = 0; head < count && shortest == 0; head++) {
        for (int way = 0; way <= MODEL_WAIT && shortest == 0; way++) {
            if (count == MOST_STATES) {
                shortest = -1;
                break;
            }
            struct model *next = &states[count];
            *next = states[head];
            moves[count] = moves[head] + 1;
            if (next->status != GAME_PLAYING || !model_move(made, next, way, &(unsigned){0})) {
                continue;
            }
            if (watch != NULL) {
                watch(context, &states[head], next);
            }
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

int model_shortest(const struct model_world *made)
{
    return model_explore(made, NULL, NULL);
}
