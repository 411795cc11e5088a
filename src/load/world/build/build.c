/* Making a loaded world from a draft, and checking that its values fit together. */
#include "load/world/build/build.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/utf8.h"
#include "engine/rules.h"
#include "lands/types.h"
#include "load/world/build/build_counters.h"
#include "load/world/build/build_faults.h"
#include "load/world/build/build_items.h"
#include "load/world/build/build_land_faults.h"
#include "load/world/build/build_lands.h"
#include "load/world/build/build_layout.h"
#include "load/world/build/build_life_faults.h"
#include "load/world/build/build_proofs.h"
#include "words/command.h"

struct loaded_world *build_begin(struct diagnostics *diagnostics, const struct land_type *registry)
{
    struct loaded_world *loaded = memory_allocate(1, sizeof *loaded);
    loaded->draft = arena_allocate(&loaded->arena, 1, sizeof *loaded->draft);
    loaded->draft->context = (struct parse_context){&loaded->arena, .diagnostics = diagnostics};
    loaded->diagnostics = diagnostics;
    loaded->draft->errors_before = diagnostics->errors;
    loaded->draft->registry = registry != NULL ? registry : registry_builtin;
    return loaded;
}

const char *build_name(struct loaded_world *loaded)
{
    if (loaded->draft->values[KEY_NAME].state == VALUE_GIVEN) {
        return draft_text(loaded->draft->values, KEY_NAME);
    }
    struct arena *arena = &loaded->arena;
    const char *file = path_file_name(loaded->origin);
    const char *dot = strrchr(file, '.');
    const char *stem = dot != NULL ? arena_copy(arena, file, (size_t)(dot - file)) : file;
    const char *name = utf8_trimmed(arena, utf8_escaped(arena, stem));
    return *name != '\0' ? name : "world";
}

/* Of two commands to which a world gives one word, only the first can be typed by it. */
static void check_command_word(struct loaded_world *loaded, enum command command)
{
    const struct value *phrases = loaded->draft->phrases;
    const struct value *written = &phrases[phrase_find(command_forms[command].word)];
    if (!command_forms[command].typed || written->state != VALUE_GIVEN) {
        return;
    }
    enum command first = command_find(loaded->phrases, written->text);
    if (first != command) {
        struct location other = phrases[phrase_find(command_forms[first].word)].location;
        report_warning(loaded->diagnostics, location_later(written->location, other),
                       "typing '%s' will mean %s, and not %s", utf8_excerpt(written->text).text,
                       command_forms[first].name, command_forms[command].name);
        report_help(loaded->diagnostics, "choose another word for one of the two");
    }
}

static void build_words(struct loaded_world *loaded)
{
    struct draft *draft = loaded->draft;
    if (draft->values[KEY_NAME].state != VALUE_GIVEN) {
        draft->values[KEY_NAME] = (struct value){VALUE_GIVEN, .text = build_name(loaded)};
    }
    loaded->name = draft_text(draft->values, KEY_NAME);
    loaded->shown_name = loaded_world_show_name(&loaded->arena, loaded->title, loaded->name);
    loaded->intro = draft_text(draft->values, KEY_INTRO);
    loaded->outro = draft_text(draft->values, KEY_OUTRO);
    for (int i = 0; i < PHRASE_COUNT; i++) {
        bool given = draft->phrases[i].state == VALUE_GIVEN;
        loaded->phrases[i] = given ? draft->phrases[i].text : phrase_forms[i].english;
    }
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        check_command_word(loaded, command);
    }
}

static void build_energy(struct loaded_world *loaded)
{
    struct world *world = &loaded->world;
    const struct value *values = loaded->draft->values;
    world->energy = (int)draft_number(values, KEY_START_ENERGY);
    world->max_energy = (int)draft_number(values, KEY_MAX_ENERGY);
    world->fair = draft_number(values, KEY_WINNABLE) == WINNABLE_FAIR;
    world->spare_energy = world->fair ? (int)draft_number(values, KEY_SPARE_ENERGY) : 0;
    world->energy = world->fair ? 1 : world->energy; /* each map has its own */
    if (world->energy > world->max_energy && values[KEY_START_ENERGY].state != VALUE_BROKEN) {
        report_error(loaded->diagnostics, draft_later(values, KEY_START_ENERGY, KEY_MAX_ENERGY),
                     "the player's energy (%d) is above max_energy (%d)", world->energy,
                     world->max_energy);
        report_help(loaded->diagnostics, "lower player.energy, or raise player.max_energy");
    }
}

static void check_start(struct loaded_world *loaded)
{
    struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    struct diagnostics *diagnostics = loaded->diagnostics;
    if (!draft->doubtful && !position_is_within(world->start, world->width, world->height)) {
        report_error(diagnostics,
                     location_later(draft->values[KEY_START].location, draft_size_location(draft)),
                     "the start [%d, %d] is outside the %d by %d map", world->start.x,
                     world->start.y, world->width, world->height);
        report_help(diagnostics,
                    "set player.start between [0, 0] and [%d, %d], or to null for the middle",
                    world->width - 1, world->height - 1);
        draft->doubtful = true;
    }
    if (!draft->doubtful && world->things != NULL &&
        world->things[world->start.y * world->width + world->start.x] != NULL) {
        report_error(diagnostics,
                     location_later(draft->values[KEY_THINGS].location, draft_size_location(draft)),
                     "a thing lies on the start [%d, %d]", world->start.x, world->start.y);
        report_help(diagnostics, "move the thing, or mark another cell with '@'");
        draft->doubtful = true;
    }
    const struct land *land = world->start_land;
    if (land != NULL && !rules_may_start_on(land)) {
        const struct value *values = written_of(loaded, land);
        bool typed = !rules_may_start_on(&(struct land){.type = land->type});
        enum key_id key = land->looks_like != NULL ? KEY_LOOKS_LIKE : KEY_NEEDS;
        report_error(diagnostics,
                     location_later(draft->values[KEY_START_LAND].location,
                                    values[typed ? KEY_TYPE : key].location),
                     "the player cannot start on '%s', %s %s", land->name,
                     typed ? "whose type is" : "which has",
                     typed ? land->type->name : world_keys[key].name);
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
    world->fogless = draft_number(values, KEY_FOG) == 0 || world->fair ||
                     values[KEY_SHORTEST].state != VALUE_ABSENT ||
                     values[KEY_TWISTS].state != VALUE_ABSENT ||
                     values[KEY_WIN].state != VALUE_ABSENT;
    if (values[KEY_LAYOUT].state == VALUE_ABSENT) {
        world->shortest = (int)draft_number(values, KEY_SHORTEST);
        world->twists = (int)draft_number(values, KEY_TWISTS);
    }
    world->logic = !world->fair && (draft_number(values, KEY_WINNABLE) == WINNABLE_LOGIC ||
                                    values[KEY_INSIGHTS].state != VALUE_ABSENT);
    world->sets_insights =
        values[KEY_INSIGHTS].state != VALUE_ABSENT && values[KEY_LAYOUT].state == VALUE_ABSENT;
    world->insights = (int)draft_number(values, KEY_INSIGHTS);
    world->depth = (int)draft_number(values, KEY_DEPTH);
    world->start_land = build_named_land(loaded, &values[KEY_START_LAND]);
    build_expect_layer(loaded, KEY_START_LAND, &values[KEY_START_LAND], false);
    world->start = (struct position){world->width / 2, world->height / 2};
    build_layout(loaded);
    if (values[KEY_START].state == VALUE_GIVEN) {
        world->start = values[KEY_START].position;
    }
    check_start(loaded);
}

void build_world(struct loaded_world *loaded, bool unfinished)
{
    const struct draft *draft = loaded->draft;
    build_words(loaded);
    build_energy(loaded);
    if (draft->incomplete) {
        return; /* what seems to be missing may be in the part that could not be read */
    }
    build_lands(loaded);
    build_items(loaded);
    for (int i = 0; i < draft->land_count; i++) {
        build_check_land(loaded, i);
    }
    if (loaded->world.win != NULL) {
        build_expect_layer(loaded, KEY_COVERED, &draft->values[KEY_WIN].parts[KEY_COVERED], false);
    }
    build_map(loaded);
    if (!draft->doubtful && !unfinished) {
        build_check_whole(loaded);
    }
    if (!draft->doubtful && !unfinished) {
        build_check_counters(loaded);
        build_check_proofs(loaded);
    }
}
