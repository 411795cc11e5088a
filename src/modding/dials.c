/* The keys of a world that tuning may turn. */
#include "modding/modding.h"

#include "base/number.h"
#include "base/numeral.h"
#include "load/draft/draft.h"

enum { REACH = 8 }; /* unless told, a number may grow or shrink by this factor */

static const char *setting(struct arena *arena, const char *key, int64_t millionths)
{
    return arena_format(arena, "%s=%s", key, numeral_of_millionths(millionths).text);
}

struct dials dials_create(struct load_request request, const struct loaded_world *loaded,
                          struct arena *arena, int named)
{
    size_t room = (size_t)named + WORLD_MAX_LANDS + 1;
    return (struct dials){request,
                          loaded,
                          arena,
                          arena_allocate(arena, room, sizeof(struct dial)),
                          arena_allocate(arena, room, sizeof(struct knob)),
                          0};
}

const char **dials_turned(const struct dials *dials, int *count)
{
    struct arena *arena = dials->arena;
    const char **turned = arena_allocate(arena, (size_t)dials->count, sizeof *turned);
    for (int i = 0; i < dials->count; i++) {
        const struct dial *dial = &dials->items[i];
        if (dials->knobs[i].value != dial->usual) {
            turned[(*count)++] = setting(arena, dial->key, dials->knobs[i].value * dial->unit);
        }
    }
    return turned;
}

struct loaded_world *dials_load(const struct dials *dials)
{
    int count = 0;
    const char **turned = dials_turned(dials, &count);
    return load_world_changed(dials->request, turned, count, UNHEARD);
}

static void add_dial(struct dials *dials, const char *key, struct knob knob)
{
    dials->items[dials->count] =
        (struct dial){key, knob.proportional ? 1 : NUMERAL_ONE, knob.value};
    knob.value = knob.value < knob.least ? knob.least : knob.value;
    knob.value = knob.value > knob.most ? knob.most : knob.value;
    dials->knobs[dials->count++] = knob;
}

void dials_add_usual(struct dials *dials)
{
    const struct world *world = &dials->loaded->world;
    if (world->shortest > 0) {
        return;
    }
    if (world->fair) {
        add_dial(dials, "player.spare_energy",
                 (struct knob){world->spare_energy, 0,
                               number_max(world->spare_energy,
                                          number_min(world->max_energy,
                                                     REACH * (world->width + world->height))),
                               false});
        return;
    }
    int most = number_min(world->max_energy, REACH * world->energy);
    add_dial(dials, "player.energy", (struct knob){world->energy, 1, most, false});
    int64_t heaviest = (int64_t)world_keys[KEY_WEIGHT].max * NUMERAL_ONE;
    for (int i = 0; i < world->land_count && world->layout == NULL; i++) {
        int64_t weight = draft_number(dials->loaded->draft->lands[i]->values, KEY_WEIGHT);
        if (weight > 0) {
            add_dial(dials, arena_format(dials->arena, "lands.%s.weight", world->lands[i].name),
                     (struct knob){weight, (weight + REACH - 1) / REACH,
                                   weight * REACH < heaviest ? weight * REACH : heaviest, true});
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

bool dials_add_named(struct dials *dials, const char *key, const int64_t ends[2],
                     struct diagnostics *diagnostics)
{
    struct knob knob = {0};
    for (int i = 0; i < 2; i++) {
        const char *change = setting(dials->arena, key, ends[i]);
        struct loaded_world *loaded = load_world_changed(dials->request, &change, 1, diagnostics);
        if (loaded == NULL) {
            report_help(diagnostics, "this was on trying %s, from --vary", change);
            return false;
        }
        bool is_number = find_knob(dials->loaded, loaded->draft, &knob);
        diagnostics_free(diagnostics); /* the world's warnings have been told */
        loaded_world_destroy(loaded);
        if (!is_number) {
            report_error(diagnostics, NOWHERE, "'%s' cannot be varied: it is not a number", key);
            report_help(diagnostics, "vary an energy, a weight, a count or a size");
            return false;
        }
    }
    knob.least = ends[0] / (knob.proportional ? 1 : NUMERAL_ONE);
    knob.most = ends[1] / (knob.proportional ? 1 : NUMERAL_ONE);
    add_dial(dials, key, knob);
    return true;
}
