/* Making a scenario from a draft, and checking that its values fit together. */
#include "files/scenario_build.h"

#include <stdlib.h>
#include <string.h>

#include "engine/census.h"
#include "engine/memory.h"
#include "engine/rules.h"
#include "files/path.h"
#include "files/utf8.h"
#include "lands/registry.h"

struct scenario *scenario_begin(struct report *report, const struct land_type *registry)
{
    struct scenario *scenario = memory_allocate(1, sizeof *scenario);
    scenario->draft = arena_allocate(&scenario->arena, 1, sizeof *scenario->draft);
    scenario->draft->reading = (struct reading){&scenario->arena, report};
    scenario->draft->registry = registry != NULL ? registry : registry_builtin;
    return scenario;
}

void scenario_destroy(struct scenario *scenario)
{
    if (scenario != NULL) {
        arena_free(&scenario->arena);
        free(scenario);
    }
}

struct place scenario_place(const struct scenario *scenario)
{
    return place_of_file(scenario->draft->source);
}

const struct look *scenario_look(const struct scenario *scenario, const struct land *land)
{
    return &scenario->looks[land - scenario->lands];
}

const struct land *scenario_land_of(const struct scenario *scenario, char symbol)
{
    for (int i = 0; i < scenario->world.land_count; i++) {
        if (scenario->looks[i].symbol == symbol) {
            return &scenario->lands[i];
        }
    }
    return NULL;
}

/* The file's name without its ending, made fit to print. */
static const char *name_from_file(struct scenario *scenario)
{
    const char *file = path_file_name(scenario->origin);
    const char *dot = strrchr(file, '.');
    struct buffer escaped = {0};
    struct buffer name = {0};
    utf8_add_escaped(&escaped, file, dot != NULL ? (size_t)(dot - file) : strlen(file));
    utf8_add_trimmed(&name, buffer_text(&escaped));
    buffer_add(&name, name.length == 0 ? "world" : "");
    buffer_free(&escaped);
    return arena_adopt(&scenario->arena, buffer_release(&name));
}

/* A translated word is typed as a command, so it must not be another command's word too. */
static void check_command_word(struct scenario *scenario, int command)
{
    const struct draft *draft = scenario->draft;
    struct buffer word = {0};
    struct buffer other = {0};
    utf8_add_lowered(&word, scenario->phrases[command]);
    int clash = phrase_english_command(buffer_text(&word));
    struct place place = draft->phrases[command].place;
    for (int i = 0; i < command && clash < 0; i++) {
        buffer_truncate(&other, 0);
        utf8_add_lowered(&other, scenario->phrases[i]);
        if (strcmp(buffer_text(&word), buffer_text(&other)) == 0) {
            clash = i;
            place = place_later(place, draft->phrases[i].place);
        }
    }
    if (clash >= 0 && clash != command) {
        report_error(draft->reading.report, place, "typing '%s' would mean both %s and %s",
                     utf8_excerpt(buffer_text(&word)).text, phrase_forms[clash].key,
                     phrase_forms[command].key);
        report_help(draft->reading.report, "choose another word; the English ones always work too");
    }
    buffer_free(&word);
    buffer_free(&other);
}

static void build_words(struct scenario *scenario)
{
    struct draft *draft = scenario->draft;
    if (draft->values[KEY_NAME].state != VALUE_GIVEN) {
        draft->values[KEY_NAME] = (struct value){VALUE_GIVEN, .text = name_from_file(scenario)};
    }
    scenario->name = draft_text(draft->values, KEY_NAME);
    scenario->intro = draft_text(draft->values, KEY_INTRO);
    scenario->outro = draft_text(draft->values, KEY_OUTRO);
    for (int i = 0; i < PHRASE_COUNT; i++) {
        bool given = draft->phrases[i].state == VALUE_GIVEN;
        scenario->phrases[i] = given ? draft->phrases[i].text : phrase_forms[i].english;
        if (given && i < PHRASE_COMMAND_COUNT) {
            check_command_word(scenario, i);
        }
    }
}

static void build_energy(struct scenario *scenario)
{
    struct world *world = &scenario->world;
    const struct value *values = scenario->draft->values;
    struct report *report = scenario->draft->reading.report;
    world->energy = (int)draft_number(values, KEY_START_ENERGY);
    world->max_energy = (int)draft_number(values, KEY_MAX_ENERGY);
    if (world->energy > world->max_energy && values[KEY_START_ENERGY].state != VALUE_BROKEN) {
        report_error(
            report, place_later(values[KEY_START_ENERGY].place, values[KEY_MAX_ENERGY].place),
            "the player's energy (%d) is above max_energy (%d)", world->energy, world->max_energy);
        report_help(report, "lower player.energy, or raise player.max_energy");
    }
}

/* The latest of the values that set the map's size. */
static struct place place_of_size(const struct draft *draft)
{
    const struct value *values = draft->values;
    if (values[KEY_LAYOUT].state != VALUE_ABSENT) {
        return values[KEY_LAYOUT].place;
    }
    return place_later(values[KEY_WIDTH].place, values[KEY_HEIGHT].place);
}

static void check_start(struct scenario *scenario)
{
    struct draft *draft = scenario->draft;
    const struct world *world = &scenario->world;
    struct report *report = draft->reading.report;
    if (world->start.x >= world->width || world->start.y >= world->height) {
        if (!draft->doubtful) {
            report_error(report, place_later(draft->values[KEY_START].place, place_of_size(draft)),
                         "the start [%d, %d] is outside the %d by %d map", world->start.x,
                         world->start.y, world->width, world->height);
            report_help(report,
                        "set player.start between [0, 0] and [%d, %d], or to null for the middle",
                        world->width - 1, world->height - 1);
        }
        draft->doubtful = true;
    }
    const struct land *land = world->start_land;
    if (land != NULL && !rules_may_start_on(land)) {
        struct place type = draft->lands[land - world->lands]->values[KEY_TYPE].place;
        report_error(report, place_later(draft->values[KEY_START_LAND].place, type),
                     "the player cannot start on '%s', whose type is %s", land->name,
                     land->type->name);
        report_help(report, "set player.start_land to an ordinary land");
        draft->doubtful = true;
    }
}

static void build_map(struct scenario *scenario)
{
    struct world *world = &scenario->world;
    const struct value *values = scenario->draft->values;
    world->width = (int)draft_number(values, KEY_WIDTH);
    world->height = (int)draft_number(values, KEY_HEIGHT);
    world->winnable = draft_number(values, KEY_WINNABLE) != 0;
    world->start_land = scenario_named_land(scenario, &values[KEY_START_LAND]);
    world->start = (struct position){world->width / 2, world->height / 2};
    if (values[KEY_LAYOUT].state == VALUE_GIVEN) {
        scenario_build_layout(scenario);
    }
    if (values[KEY_START].state == VALUE_GIVEN) {
        world->start = values[KEY_START].position;
    }
    check_start(scenario);
}

/* The latest value of one key among the lands, or among those that win. */
static struct place place_among_lands(const struct scenario *scenario, enum key_id id, bool winners)
{
    struct place place = {0};
    for (int i = 0; i < scenario->world.land_count; i++) {
        if (!winners || scenario->lands[i].type->wins) {
            place = place_later(place, scenario->draft->lands[i]->values[id].place);
        }
    }
    return place;
}

/* `place` if there is one, and otherwise somewhere near the trouble. */
static struct place or_lands(const struct draft *draft, struct place place)
{
    return place.source != NULL
               ? place
               : place_later(draft->values[KEY_LANDS].place, place_of_file(draft->source));
}

static void report_layout_fault(const struct scenario *scenario, enum world_fault fault)
{
    const struct value *values = scenario->draft->values;
    struct report *report = scenario->draft->reading.report;
    if (fault == WORLD_BAD_START) {
        report_error(report, place_later(values[KEY_LAYOUT].place, values[KEY_START].place),
                     "the start [%d, %d] is drawn as a barrier or as ruins",
                     scenario->world.start.x, scenario->world.start.y);
        report_help(report, "mark another cell with '@', or set player.start_land");
    } else {
        report_error(report, values[KEY_LAYOUT].place, "this layout has no ruins to find");
        report_help(report, "draw the symbol of a land whose type is ruins, away from the start");
    }
}

static void report_fault(const struct scenario *scenario, enum world_fault fault)
{
    const struct draft *draft = scenario->draft;
    const struct world *world = &scenario->world;
    struct report *report = draft->reading.report;
    struct place weights = or_lands(draft, place_among_lands(scenario, KEY_WEIGHT, false));
    if (world->land_count == 0) {
        report_error(report, weights, "this world has no lands");
        report_help(report, "add 'extends: default' to start from the classic ones");
    } else if (fault == WORLD_NO_WEIGHTS) {
        report_error(report, weights, "all the weights are 0, so nothing fills the map");
        report_help(report, "give at least one land a weight above 0");
    } else if (fault == WORLD_BAD_START) {
        report_error(report, weights, "only barriers and ruins have weights, so there is no start");
        report_help(report, "give an ordinary land a weight, or set player.start_land");
    } else if (fault == WORLD_NO_TREASURE) {
        struct place count = place_among_lands(scenario, KEY_COUNT, true);
        int named = draft_find_land(draft, "ruins");
        struct place type = named >= 0 ? draft->lands[named]->values[KEY_TYPE].place : count;
        report_error(report, or_lands(draft, place_later(count, type)),
                     "there are no ruins to find");
        report_help(report, "give some land 'type: ruins' and 'count: 1'");
    } else {
        struct place counts = place_among_lands(scenario, KEY_COUNT, false);
        report_error(report, or_lands(draft, place_later(counts, place_of_size(draft))),
                     "the %d by %d map is too small for its counts (%d in all) and the start",
                     world->width, world->height, census_take(world).total_count);
        report_help(report, "make the map larger, or lower the lands' counts");
    }
}

/* Setting an inherited land's weight to 0 is the usual way to drop it, and gets no warning. */
static void warn_of_absent_lands(const struct scenario *scenario)
{
    const struct draft *draft = scenario->draft;
    for (int i = 0; i < draft->land_count; i++) {
        const struct land_draft *land = draft->lands[i];
        const struct source *weighed = land->values[KEY_WEIGHT].place.source;
        bool inherited = land->place.source->order < draft->source->order;
        bool dropped = weighed != NULL && weighed != land->place.source;
        if (scenario->appears[i] || inherited || dropped) {
            continue;
        }
        bool drawn = scenario->world.layout != NULL;
        report_warning(draft->reading.report, land->place, "'%s' never appears: %s", land->name,
                       drawn ? "it is not in the layout" : "it has no weight or count");
        report_help(draft->reading.report, "%s, or name it in another land's 'becomes'",
                    drawn ? "draw its symbol" : "give it 'weight: 1' or 'count: 1'");
    }
}

void scenario_build(struct scenario *scenario)
{
    const struct draft *draft = scenario->draft;
    build_words(scenario);
    build_energy(scenario);
    if (draft->incomplete) {
        return; /* what seems to be missing may be in the part that could not be read */
    }
    scenario_build_lands(scenario);
    build_map(scenario);
    if (draft->doubtful) {
        return;
    }
    enum world_fault fault = world_check(&scenario->world);
    if (fault == WORLD_SOUND) {
        struct census census = census_take(&scenario->world);
        memcpy(scenario->appears, census.appears, sizeof census.appears);
        warn_of_absent_lands(scenario);
    } else if (scenario->world.layout != NULL) {
        report_layout_fault(scenario, fault);
    } else {
        report_fault(scenario, fault);
    }
}
