/* Making a loaded world from a draft, and checking that its values fit together. */
#include "world/build.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/utf8.h"
#include "engine/rules.h"
#include "lands/registry.h"

struct loaded_world *build_begin(struct diagnostics *diagnostics, const struct land_type *registry)
{
    struct loaded_world *loaded = memory_allocate(1, sizeof *loaded);
    loaded->draft = arena_allocate(&loaded->arena, 1, sizeof *loaded->draft);
    loaded->draft->context = (struct parse_context){&loaded->arena, diagnostics};
    loaded->draft->registry = registry != NULL ? registry : registry_builtin;
    return loaded;
}

void loaded_world_destroy(struct loaded_world *loaded)
{
    if (loaded != NULL) {
        arena_free(&loaded->arena);
        free(loaded);
    }
}

struct location location_of_world(const struct loaded_world *loaded)
{
    return location_of_file(loaded->draft->source);
}

const struct appearance *appearance_of(const struct loaded_world *loaded, const struct land *land)
{
    return &loaded->appearances[land - loaded->lands];
}

const struct land *loaded_world_land_of(const struct loaded_world *loaded, char symbol)
{
    for (int i = 0; i < loaded->world.land_count; i++) {
        if (loaded->appearances[i].symbol == symbol) {
            return &loaded->lands[i];
        }
    }
    return NULL;
}

/* The file's name without its ending, made fit to print. */
static const char *name_from_file(struct loaded_world *loaded)
{
    const char *file = path_file_name(loaded->origin);
    const char *dot = strrchr(file, '.');
    struct buffer escaped = {0};
    struct buffer name = {0};
    utf8_add_escaped(&escaped, file, dot != NULL ? (size_t)(dot - file) : strlen(file));
    utf8_add_trimmed(&name, buffer_text(&escaped));
    buffer_add(&name, name.length == 0 ? "world" : "");
    buffer_free(&escaped);
    return arena_adopt(&loaded->arena, buffer_release(&name));
}

/* A translated word is typed as a command, so it must not be another command's word too. */
static void check_command_word(struct loaded_world *loaded, int command)
{
    const struct draft *draft = loaded->draft;
    struct buffer word = {0};
    struct buffer other = {0};
    utf8_add_lowered(&word, loaded->phrases[command]);
    int clash = phrase_english_command(buffer_text(&word));
    struct location location = draft->phrases[command].location;
    for (int i = 0; i < command && clash < 0; i++) {
        buffer_truncate(&other, 0);
        utf8_add_lowered(&other, loaded->phrases[i]);
        if (strcmp(buffer_text(&word), buffer_text(&other)) == 0) {
            clash = i;
            location = location_later(location, draft->phrases[i].location);
        }
    }
    if (clash >= 0 && clash != command) {
        report_error(draft->context.diagnostics, location, "typing '%s' would mean both %s and %s",
                     utf8_excerpt(buffer_text(&word)).text, phrase_forms[clash].key,
                     phrase_forms[command].key);
        report_help(draft->context.diagnostics,
                    "choose another word; the English ones always work too");
    }
    buffer_free(&word);
    buffer_free(&other);
}

static void build_words(struct loaded_world *loaded)
{
    struct draft *draft = loaded->draft;
    if (draft->values[KEY_NAME].state != VALUE_GIVEN) {
        draft->values[KEY_NAME] = (struct value){VALUE_GIVEN, .text = name_from_file(loaded)};
    }
    loaded->name = draft_text(draft->values, KEY_NAME);
    loaded->intro = draft_text(draft->values, KEY_INTRO);
    loaded->outro = draft_text(draft->values, KEY_OUTRO);
    for (int i = 0; i < PHRASE_COUNT; i++) {
        bool given = draft->phrases[i].state == VALUE_GIVEN;
        loaded->phrases[i] = given ? draft->phrases[i].text : phrase_forms[i].english;
        if (given && i < PHRASE_COMMAND_COUNT) {
            check_command_word(loaded, i);
        }
    }
}

static void build_energy(struct loaded_world *loaded)
{
    struct world *world = &loaded->world;
    const struct value *values = loaded->draft->values;
    struct diagnostics *diagnostics = loaded->draft->context.diagnostics;
    world->energy = (int)draft_number(values, KEY_START_ENERGY);
    world->max_energy = (int)draft_number(values, KEY_MAX_ENERGY);
    if (world->energy > world->max_energy && values[KEY_START_ENERGY].state != VALUE_BROKEN) {
        report_error(
            diagnostics,
            location_later(values[KEY_START_ENERGY].location, values[KEY_MAX_ENERGY].location),
            "the player's energy (%d) is above max_energy (%d)", world->energy, world->max_energy);
        report_help(diagnostics, "lower player.energy, or raise player.max_energy");
    }
}

static void check_start(struct loaded_world *loaded)
{
    struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    struct diagnostics *diagnostics = draft->context.diagnostics;
    if (!position_is_within(world->start, world->width, world->height)) {
        if (!draft->doubtful) {
            report_error(
                diagnostics,
                location_later(draft->values[KEY_START].location, draft_size_location(draft)),
                "the start [%d, %d] is outside the %d by %d map", world->start.x, world->start.y,
                world->width, world->height);
            report_help(diagnostics,
                        "set player.start between [0, 0] and [%d, %d], or to null for the middle",
                        world->width - 1, world->height - 1);
        }
        draft->doubtful = true;
    }
    const struct land *land = world->start_land;
    if (land != NULL && !rules_may_start_on(land)) {
        struct location type = draft->lands[land - world->lands]->values[KEY_TYPE].location;
        report_error(diagnostics, location_later(draft->values[KEY_START_LAND].location, type),
                     "the player cannot start on '%s', whose type is %s", land->name,
                     land->type->name);
        report_help(diagnostics, "set player.start_land to an ordinary land");
        draft->doubtful = true;
    }
}

static void build_map(struct loaded_world *loaded)
{
    struct world *world = &loaded->world;
    const struct value *values = loaded->draft->values;
    world->width = (int)draft_number(values, KEY_WIDTH);
    world->height = (int)draft_number(values, KEY_HEIGHT);
    world->winnable = draft_number(values, KEY_WINNABLE) != 0;
    world->start_land = build_named_land(loaded, &values[KEY_START_LAND]);
    world->start = (struct position){world->width / 2, world->height / 2};
    if (values[KEY_LAYOUT].state == VALUE_GIVEN) {
        build_layout(loaded);
    }
    if (values[KEY_START].state == VALUE_GIVEN) {
        world->start = values[KEY_START].position;
    }
    check_start(loaded);
}

void build_world(struct loaded_world *loaded)
{
    const struct draft *draft = loaded->draft;
    build_words(loaded);
    build_energy(loaded);
    if (draft->incomplete) {
        return; /* what seems to be missing may be in the part that could not be read */
    }
    build_lands(loaded);
    build_map(loaded);
    if (!draft->doubtful) {
        build_check_whole(loaded);
    }
}
