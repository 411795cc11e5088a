/* A world's rules in JSON. */
#include "ui/json/json_rules.h"

#include "base/numeral.h"
#include "engine/grid.h"
#include "ui/json/json_line.h"
#include "words/command.h"

json_t *json_rules_name(const struct land *land)
{
    return land != NULL ? json_string(land->name) : json_null();
}

json_t *json_rules_amounts(const struct world *world, const int *amounts, bool zeros)
{
    json_t *object = json_object();
    for (int i = 0; i < world->item_count; i++) {
        if (zeros || amounts[i] > 0) {
            json_line_set(object, world->items[i].name, json_integer(amounts[i]));
        }
    }
    return object;
}

static json_t *name_lands(const struct world *world, uint64_t lands)
{
    json_t *names = json_array();
    for (int i = 0; i < world->land_count; i++) {
        if ((lands & grid_bit(i)) != 0) {
            json_line_append(names, json_rules_name(&world->lands[i]));
        }
    }
    return names;
}

static json_t *number_if(bool given, int number)
{
    return given ? json_integer(number) : json_null();
}

static json_t *describe_land(const struct world *world, const struct land *land)
{
    const struct land_type *type = land->type;
    struct effect effect = effect_of(world, land);
    const struct land *to = land->to != NULL ? land->to : land;
    return json_pack(
        "{ss so so sf si si so so ss? so so so so so ss?}", "type", type->name, "energy",
        number_if(!effect.varies, effect.gain), "becomes", json_rules_name(land->becomes), "weight",
        (double)land->weight / (double)NUMERAL_ONE, "count", land->count, "min_distance",
        land->min_distance, "max_distance", number_if(land->max_distance > 0, land->max_distance),
        "radius", number_if(type->has_radius, land->radius), "direction",
        land_has_direction(land) ? command_forms[land->direction].name : NULL, "to",
        json_rules_name(type->has_destination ? to : NULL), "gives",
        json_rules_amounts(world, land->gives, false), "takes",
        json_rules_amounts(world, land->takes, false), "needs",
        json_rules_amounts(world, land->needs, false), "looks_like",
        json_rules_name(land->looks_like), "warning", land->warning);
}

static json_t *describe_conditions(const struct world *world, const struct land_case *when)
{
    return json_pack("{so so so so}", "has", json_rules_amounts(world, when->has, false), "lacks",
                     json_rules_amounts(world, when->lacks, false), "covered",
                     json_rules_name(when->covered), "gone", json_rules_name(when->gone));
}

static json_t *describe_cases(const struct world *world, const struct land *land)
{
    json_t *cases = json_array();
    for (int i = 0; i < land->case_count; i++) {
        json_t *when = describe_conditions(world, &land->when[i]);
        json_line_set(when, "is", json_rules_name(land->when[i].is));
        json_line_append(cases, when);
    }
    return cases;
}

/* Adds the keys of labels, patches, forms and things. */
static json_t *add_life(json_t *object, const struct loaded_world *loaded, const struct land *land)
{
    const struct land_motion *motion = land->motion;
    json_t *keeps_to = name_lands(&loaded->world, motion != NULL ? land->keeps_to : 0);
    json_t *over = json_object();
    for (int i = 0; motion != NULL && i < loaded->world.land_count; i++) {
        char symbol = loaded_world_symbol(loaded, land, &loaded->lands[i]);
        if (symbol != appearance_of(loaded, land)->symbol) {
            json_line_set(over, loaded->lands[i].name, json_stringn(&symbol, 1));
        }
    }
    json_object_update_new(object, json_pack("{ss so so so ss? so so so so}", "label", land->label,
                                             "patch", number_if(land->patch > 0, land->patch),
                                             "when", describe_cases(&loaded->world, land), "filled",
                                             json_rules_name(land->filled), "motion",
                                             motion != NULL ? motion->name : NULL, "speed",
                                             number_if(land_has_speed(land), land->speed), "turns",
                                             json_rules_name(land->turns), "keeps_to", keeps_to,
                                             "over", over));
    return object;
}

static json_t *add_counting(json_t *object, const struct world *world, const struct land *land)
{
    bool counts = land->type->area != NULL;
    json_t *counted = name_lands(world, land->counts);
    json_t *area = json_array();
    for (int i = 0; counts && world_keys[KEY_AREA].words[i] != NULL; i++) {
        if ((land->area >> i & 1) != 0) {
            json_line_append(area, json_string(world_keys[KEY_AREA].words[i]));
        }
    }
    json_object_update_new(
        object, json_pack("{so so ss?}", "counts", counted, "area", area, "from",
                          counts ? world_keys[KEY_FROM].words[land->from_treasure] : NULL));
    return object;
}

void json_rules_add(json_t *object, const struct loaded_world *loaded)
{
    const struct world *world = &loaded->world;
    json_t *lands = json_object();
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        json_line_set(
            lands, land->name,
            add_counting(add_life(describe_land(world, land), loaded, land), world, land));
    }
    json_t *items = json_object();
    for (int i = 0; i < world->item_count; i++) {
        const struct world_item *item = &world->items[i];
        json_line_set(items, item->name,
                      json_pack("{si si ss ss? si sb sb}", "start", item->start, "max", item->max,
                                "label", item->label, "runs_out", item->runs_out, "each_move",
                                item->each_move, "wraps", item->wraps, "hidden", item->hidden));
    }
    json_t *win = world->win != NULL ? describe_conditions(world, world->win) : NULL;
    json_object_update_new(object,
                           json_pack("{si si si so so so? sb sb sb}", "width", world->width,
                                     "height", world->height, "max_energy", world->max_energy,
                                     "lands", lands, "item_rules", items, "win", win, "fair",
                                     world->fair, "logic", world->logic, "fog", !world->fogless));
}
