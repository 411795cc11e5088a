/* The keys of a world that tune may turn. */
#include "cli/dials.h"

#include "base/number.h"
#include "base/numeral.h"
#include "cli/sweep.h"
#include "world/draft.h"

enum { REACH = 8 }; /* unless told, a number may grow or shrink by this factor */

static const char *setting(struct arena *arena, const char *key, int64_t millionths)
{
    struct buffer text = {0};
    buffer_format(&text, "%s=%s", key, numeral_of_millionths(millionths).text);
    return arena_adopt(arena, buffer_release(&text));
}

struct words dials_turned(const struct dials *dials, struct arena *arena)
{
    struct words turned = {arena_allocate(arena, (size_t)dials->count + 1, sizeof(const char *)),
                           0};
    for (int i = 0; i < dials->count; i++) {
        const struct dial *dial = &dials->items[i];
        if (dials->knobs[i].value != dial->usual) {
            turned.items[turned.count++] =
                setting(arena, dial->key, dials->knobs[i].value * dial->unit);
        }
    }
    return turned;
}

static void add_dial(struct dials *dials, const char *key, struct knob knob)
{
    dials->items[dials->count] =
        (struct dial){key, knob.proportional ? 1 : NUMERAL_ONE, knob.value};
    knob.value = knob.value < knob.least ? knob.least : knob.value;
    knob.value = knob.value > knob.most ? knob.most : knob.value;
    dials->knobs[dials->count++] = knob;
}

static void add_usual(struct dials *dials, const struct loaded_world *loaded, struct arena *arena)
{
    const struct world *world = &loaded->world;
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
        int64_t weight = draft_number(loaded->draft->lands[i]->values, KEY_WEIGHT);
        if (weight > 0) {
            struct buffer key = {0};
            buffer_format(&key, "lands.%s.weight", world->lands[i].name);
            add_dial(dials, arena_adopt(arena, buffer_release(&key)),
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
            if (value_override(&set_of(changed, set)[id]) >=
                latest) { /* a key comes after its section */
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

static enum exit_status add_named(struct dials *dials, const struct job *job, const char *argument)
{
    struct invocation *run = job->run;
    const char *key = NULL;
    int64_t ends[2] = {0};
    struct knob knob = {0};
    if (!sweep_parse_ends(&key, ends, argument, &run->arena, &run->diagnostics)) {
        return EXIT_WRONG_CALL;
    }
    for (int i = 0; i < 2; i++) {
        const char *change = setting(&run->arena, key, ends[i]);
        struct loaded_world *loaded = job_load(job, &change, 1);
        if (loaded == NULL) {
            report_help(&run->diagnostics, "this was on trying %s, from --vary", change);
            return EXIT_BAD_FILE;
        }
        bool is_number = find_knob(run->session.loaded, loaded->draft, &knob);
        diagnostics_free(&run->diagnostics);
        loaded_world_destroy(loaded);
        if (!is_number) {
            report_error(&run->diagnostics, NOWHERE, "'%s' cannot be varied: it is not a number",
                         key);
            report_help(&run->diagnostics, "vary an energy, a weight, a count or a size");
            return EXIT_BAD_FILE;
        }
    }
    knob.least = ends[0] / (knob.proportional ? 1 : NUMERAL_ONE);
    knob.most = ends[1] / (knob.proportional ? 1 : NUMERAL_ONE);
    add_dial(dials, key, knob);
    return EXIT_DONE;
}

enum exit_status dials_choose(struct dials *dials, const struct job *job)
{
    struct invocation *run = job->run;
    const struct words *named = &run->options.given[OPTION_VARY];
    size_t room = (size_t)named->count + WORLD_MAX_LANDS + 1;
    *dials = (struct dials){arena_allocate(&run->arena, room, sizeof(struct dial)),
                            arena_allocate(&run->arena, room, sizeof(struct knob)), 0};
    if (named->count == 0) {
        add_usual(dials, run->session.loaded, &run->arena);
    }
    enum exit_status status = EXIT_DONE;
    for (int i = 0; i < named->count && status == EXIT_DONE; i++) {
        status = add_named(dials, job, named->items[i]);
    }
    return status;
}
