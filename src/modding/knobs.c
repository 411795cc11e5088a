/* The keys of a world that tuning may turn. */
#include "modding/knobs.h"

#include "base/number.h"
#include "base/numeral.h"
#include "engine/census.h"
#include "load/draft/draft.h"

enum { REACH = 8 }; /* unless told, a number may grow or shrink by this factor */

static const char *setting(struct arena *arena, const char *key, int64_t millionths)
{
    return arena_format(arena, "%s=%s", key, numeral_of_millionths(millionths).text);
}

/* The millionths in one of a knob's units. */
static int64_t unit_of(const struct knob *knob)
{
    return knob->proportional ? 1 : NUMERAL_ONE;
}

struct knobs knobs_create(struct load_request request, const struct loaded_world *loaded,
                          struct arena *arena, int named)
{
    size_t room = (size_t)named + WORLD_MAX_LANDS + 1;
    return (struct knobs){request, loaded, arena, arena_allocate(arena, room, sizeof(struct knob)),
                          0};
}

const char **knobs_turned(const struct knobs *knobs, int *count)
{
    struct arena *arena = knobs->arena;
    const char **turned = arena_allocate(arena, (size_t)knobs->count, sizeof *turned);
    for (int i = 0; i < knobs->count; i++) {
        const struct knob *knob = &knobs->items[i];
        if (knob->value != knob->usual) {
            turned[(*count)++] = setting(arena, knob->key, knob->value * unit_of(knob));
        }
    }
    return turned;
}

struct loaded_world *knobs_load(const struct knobs *knobs)
{
    int count = 0;
    const char **turned = knobs_turned(knobs, &count);
    return load_world_changed(knobs->request, turned, count, UNHEARD);
}

static void add_knob(struct knobs *knobs, const char *key, struct knob knob)
{
    knob.key = key;
    knob.usual = knob.value;
    knob.value = knob.value < knob.least ? knob.least : knob.value;
    knob.value = knob.value > knob.most ? knob.most : knob.value;
    knobs->items[knobs->count++] = knob;
}

void knobs_add_usual(struct knobs *knobs)
{
    const struct world *world = &knobs->loaded->world;
    if (census_deals_puzzles(world)) {
        return;
    }
    if (world->fair) {
        add_knob(knobs, "player.spare_energy",
                 (struct knob){.value = world->spare_energy,
                               0,
                               number_max(world->spare_energy,
                                          number_min(world->max_energy,
                                                     REACH * (world->width + world->height))),
                               false});
        return;
    }
    int most = number_min(world->max_energy, REACH * world->energy);
    add_knob(knobs, "player.energy", (struct knob){.value = world->energy, 1, most, false});
    int64_t heaviest = (int64_t)world_keys[KEY_WEIGHT].max * NUMERAL_ONE;
    for (int i = 0; i < world->land_count && world->layout == NULL; i++) {
        int64_t weight = draft_number(knobs->loaded->draft->lands[i]->values, KEY_WEIGHT);
        if (weight > 0) {
            add_knob(knobs, arena_format(knobs->arena, "lands.%s.weight", world->lands[i].name),
                     (struct knob){.value = weight,
                                   (weight + REACH - 1) / REACH,
                                   weight * REACH < heaviest ? weight * REACH : heaviest,
                                   true});
        }
    }
}

/* The values of a draft are in sets: its own, then each land's, then each item's. */
static const struct value *set_of(const struct draft *draft, int set)
{
    if (set > draft->land_count) {
        return draft->items[set - draft->land_count - 1]->values;
    }
    return set > 0 ? draft->lands[set - 1]->values : draft->values;
}

/* Leaves it to the loader to say what a key means, by finding where the last override landed. */
static bool find_knob(const struct loaded_world *usual, const struct draft *changed,
                      struct knob *knob)
{
    const struct draft *draft = usual->draft;
    if (changed->land_count != draft->land_count || changed->item_count != draft->item_count) {
        return false;
    }
    bool found = false;
    int latest = 1;
    for (int set = 0; set <= draft->land_count + draft->item_count; set++) {
        for (enum key_id id = 0; id < KEY_TOTAL; id++) {
            /* A key comes after its section, so of equals the last one stands. */
            if (value_override(&set_of(changed, set)[id]) >= latest) {
                latest = value_override(&set_of(changed, set)[id]);
                knob->value = draft_number(set_of(draft, set), id);
                knob->proportional = world_keys[id].kind == VALUE_WEIGHT;
                found = knob->proportional || world_keys[id].kind == VALUE_INTEGER;
            }
        }
    }
    for (int i = 0; i < PHRASE_COUNT; i++) {
        found &= value_override(&changed->phrases[i]) < latest;
    }
    return found;
}

bool knobs_add_named(struct knobs *knobs, const char *key, const int64_t ends[2],
                     struct diagnostics *diagnostics)
{
    struct knob knob = {0};
    for (int i = 0; i < 2; i++) {
        const char *change = setting(knobs->arena, key, ends[i]);
        struct loaded_world *loaded = load_world_changed(knobs->request, &change, 1, diagnostics);
        if (loaded == NULL) {
            report_help(diagnostics, "this was on trying %s, from --vary", change);
            return false;
        }
        bool is_number = find_knob(knobs->loaded, loaded->draft, &knob);
        diagnostics_free(diagnostics); /* the world's warnings have been told */
        loaded_world_destroy(loaded);
        if (!is_number) {
            report_error(diagnostics, NOWHERE, "'%s' cannot be varied: it is not a number", key);
            report_help(diagnostics, "vary an energy, a weight, a count or a size");
            return false;
        }
    }
    knob.least = ends[0] / unit_of(&knob);
    knob.most = ends[1] / unit_of(&knob);
    add_knob(knobs, key, knob);
    return true;
}
