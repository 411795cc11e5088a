/* Making a scenario from a draft, and checking that its values fit together. */
#include "world/build.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/utf8.h"
#include "engine/rules.h"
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

static void check_start(struct scenario *scenario)
{
    struct draft *draft = scenario->draft;
    const struct world *world = &scenario->world;
    struct report *report = draft->reading.report;
    if (!position_is_within(world->start, world->width, world->height)) {
        if (!draft->doubtful) {
            report_error(report,
                         place_later(draft->values[KEY_START].place, draft_place_of_size(draft)),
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
    if (!draft->doubtful) {
        scenario_check_whole(scenario);
    }
}
