/* What there is to play. */
#include "play/menu.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "load/world/shipped.h"
#include "play/daily.h"
#include "play/place.h"
#include "play/scene/say.h"

struct builder {
    struct arena *arena;
    const struct land_type *registry;
    struct menu menu;
    size_t capacity;
};

static void add(struct builder *builder, struct menu_entry entry)
{
    struct menu *menu = &builder->menu;
    menu->entries = memory_grow(menu->entries, &builder->capacity, (size_t)menu->count + 1,
                                sizeof *menu->entries);
    menu->entries[menu->count++] = entry;
}

static void add_unfinished(struct builder *builder)
{
    struct arena *arena = builder->arena;
    const struct past_game *game = history_latest(builder->menu.past->history, LATEST_IDLE);
    if (game != NULL) {
        add(builder,
            (struct menu_entry){
                MENU_RESUME, game->about.path,
                arena_format(arena, "Go on with %s%s", game->about.world,
                             game->practice ? " (practice)" : ""),
                "", .results = arena_format(arena, "at move %d", game->about.result.moves)});
    }
}

static void add_streak_to_save(struct builder *builder, struct streak streak)
{
    const struct summary *game = &streak.unfinished->about;
    add(builder,
        (struct menu_entry){
            MENU_RESUME, game->path,
            arena_format(builder->arena, "Finish %s of %s", game->world, game->seed), "",
            .results = arena_format(builder->arena, "for a streak of %d", streak.days_if_won)});
}

static void add_daily(struct builder *builder, const char *world, const char *about)
{
    struct arena *arena = builder->arena;
    struct load_request request = {world, shipped_find(world) != NULL,
                                   .registry = builder->registry,
                                   .files = builder->menu.past->request.files};
    struct loaded_world *loaded = load_world(&request, UNHEARD);
    if (loaded != NULL && loaded->world.layout == NULL) {
        struct daily daily = daily_of(builder->menu.past, loaded, seed_today());
        struct streak streak = daily_streak(builder->menu.past, loaded);
        add(builder,
            (struct menu_entry){
                MENU_DAILY, world, arena_format(arena, "%s, daily", loaded->title), about,
                arena_format(arena, "%s, streak %d", daily_state(daily), streak.days),
                arena_format(arena, "%s", loaded->title), .daily = daily, .streak = streak.days});
        if (streak.unfinished != NULL) {
            add_streak_to_save(builder, streak);
        }
    }
    loaded_world_destroy(loaded);
}

/* Whether a version is the card of one of the player's own worlds, and that has been played: as a
 * daily, or else in any way. On the page, one that has lately been opened will do for the latter.
 */
static bool has_been_played(const struct past *past, struct version *version, bool as_daily)
{
    enum { LATELY = 3 };
    past_identify(past, version);
    if (*version->id == '\0' || shipped_find(version->id) != NULL ||
        strcmp(past_card_of(past, *version).path, version->path) != 0) {
        return false;
    }
    for (size_t i = 0; i < past->history.count; i++) {
        const struct past_game *game = &past->history.games[i];
        if (*game->about.series != '\0' && (game->about.level == 0 || !as_daily) &&
            (strcmp(game->about.series, version->path) == 0 || past_belongs(game, *version, ""))) {
            return true;
        }
    }
    return !as_daily && version->age < past->opened_count && version->age < LATELY;
}

static void add_own_dailies(struct builder *builder)
{
    const struct past *past = builder->menu.past;
    for (size_t i = 0; i < past->version_count; i++) {
        if (has_been_played(past, &past->versions[i], true)) {
            add_daily(builder, past->versions[i].path, "A new map each day.");
        }
    }
}

/* `name` is what the user calls the world. With no words `about` it, its intro is used. */
static void add_levels(struct builder *builder, const char *name, const char *world,
                       const char *about)
{
    struct arena *arena = builder->arena;
    struct load_request request = {world, shipped_find(world) != NULL,
                                   .registry = builder->registry};
    struct place *place = arena_allocate(arena, 1, sizeof *place);
    *place = place_in(builder->menu.past, request, NULL, arena);
    for (const struct level_place *level = place->levels; level < &place->levels[place->count];
         level++) {
        const char *title =
            level->number > 0 ? arena_format(arena, "%s %d", name, level->number) : name;
        bool loads = level->name != NULL;
        add(builder, (struct menu_entry){
                         MENU_WORLD, world,
                         loads ? arena_format(arena, "%s: %s", title, level->name) : title,
                         about != NULL ? about : level->about, place_say_results(arena, level),
                         place->title != NULL ? place->title : name, place, level,
                         level->number > 0 && level->number == place->next, .streak = 0});
    }
}

static bool is_listed(const struct menu *menu, const char *path, const char *id)
{
    for (const struct menu_entry *entry = menu->entries; entry < &menu->entries[menu->count];
         entry++) {
        const struct place *place = entry->place;
        if (place != NULL && place->title != NULL &&
            (strcmp(place->world.path, path) == 0 ||
             (!place->world.id_is_default && strcmp(place->world.id, id) == 0))) {
            return true;
        }
    }
    return false;
}

static void add_played_worlds(struct builder *builder)
{
    const struct past *past = builder->menu.past;
    for (size_t i = 0; i < past->version_count; i++) {
        struct version *version = &past->versions[i];
        if (has_been_played(past, version, false) &&
            !is_listed(&builder->menu, version->path, version->id)) {
            add_levels(builder, path_world_name(builder->arena, version->path), version->path,
                       NULL);
        }
    }
}

/* Adds the dailies, or else the worlds, that data/menu.txt lists. */
static void add_listed(struct builder *builder, bool dailies)
{
    char *lines = NULL;
    char *text = arena_format(builder->arena, "%s", (const char *)shipped_menu);
    for (char *line = strtok_r(text, "\r\n", &lines); line != NULL;
         line = strtok_r(NULL, "\r\n", &lines)) {
        char *about = NULL;
        const char *name = strtok_r(line, " ", &about);
        bool is_daily = name != NULL && strcmp(name, "daily") == 0;
        name = is_daily ? strtok_r(NULL, " ", &about) : name;
        if (name == NULL || shipped_find(name) == NULL || is_daily != dailies) {
            continue;
        }
        if (is_daily) {
            add_daily(builder, name, about != NULL ? about : "");
        } else {
            add_levels(builder, name, name, about);
        }
    }
}

const struct menu_entry *menu_next_daily(struct menu menu)
{
    for (const struct menu_entry *entry = menu.entries; entry < &menu.entries[menu.count];
         entry++) {
        if (entry->kind == MENU_DAILY && !entry->daily.over) {
            return entry;
        }
    }
    return NULL;
}

struct onward menu_onward(const struct session *session)
{
    const struct hunt *hunt = session->hunt;
    const struct menu_entry *daily = record_day(&hunt->record) == seed_today()
                                         ? menu_next_daily(menu_build(session, hunt->arena))
                                         : NULL;
    if (daily != NULL) {
        return (struct onward){COMMAND_MENU, daily, daily->name};
    }
    enum command command = hunt->loaded->world.layout == NULL ? COMMAND_NEW : COMMAND_MENU;
    command = hunt_leads_on(hunt) ? COMMAND_NEXT : command;
    return (struct onward){command, NULL, say_command(hunt, command)};
}

struct menu menu_build(const struct session *session, struct arena *arena)
{
    struct builder builder = {arena, session->request.registry,
                              .menu.past = past_load(session, arena, UNHEARD)};
    add_unfinished(&builder);
    add_listed(&builder, true);
    add_own_dailies(&builder);
    add_listed(&builder, false);
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        if (!is_listed(&builder.menu, world->name, world->name)) {
            add_levels(&builder, world->name, world->name, NULL);
        }
    }
    for (const char *const *name = shelf_list(arena); *name != NULL; name++) {
        add_levels(&builder, *name, shelf_path(arena, *name), NULL);
    }
    add_played_worlds(&builder);
    arena_adopt(arena, builder.menu.entries);
    return builder.menu;
}
