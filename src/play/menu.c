/* Listing the worlds, dailies and levels that the menu offers. */
#include "play/menu.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "load/world/shipped.h"
#include "play/history/daily.h"
#include "play/history/progress.h"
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
    const struct saved_game *game = games_latest(builder->menu.history->games, LATEST_IDLE);
    if (game != NULL) {
        bool is_past = game->about.day >= DAILY_FIRST_DAY && game->about.day < seed_today();
        add(builder,
            (struct menu_entry){
                MENU_RESUME, game->about.path,
                arena_format(arena, "Go on with %s%s%s%s", game->about.world, is_past ? " of " : "",
                             is_past ? game->about.seed : "", game->practice ? " (practice)" : ""),
                "", .results = arena_format(arena, "at move %d", game->about.result.moves)});
    }
}

static void add_streak_to_save(struct builder *builder, struct streak streak)
{
    const struct summary *game = &streak.unfinished->about;
    struct menu *menu = &builder->menu;
    if (menu->entries[0].kind == MENU_RESUME && strcmp(menu->entries[0].target, game->path) == 0) {
        /* It was listed as the game to go on with, and this says more. */
        memmove(menu->entries, &menu->entries[1], (size_t)--menu->count * sizeof *menu->entries);
    }
    add(builder,
        (struct menu_entry){
            MENU_RESUME, game->path,
            arena_format(builder->arena, "Finish %s of %s", game->world, game->seed), "",
            .results = arena_format(builder->arena, "for a streak of %d", streak.days_if_won)});
}

static bool was_ever_won(const struct builder *builder, const struct loaded_world *loaded)
{
    const struct history *history = builder->menu.history;
    struct version world = history_version_of(history, loaded, builder->arena);
    bool won = false;
    for (size_t i = 0; !won && i < history->games.count; i++) {
        const struct saved_game *game = &history->games.items[i];
        won = game->about.result.outcome == GAME_WON && history_belongs(game, world, loaded->name);
    }
    return won;
}

static void add_daily(struct builder *builder, const char *world, const char *about)
{
    struct arena *arena = builder->arena;
    struct load_request request = {world, shipped_find(world) != NULL,
                                   .registry = builder->registry,
                                   .files = builder->menu.history->request.files};
    struct loaded_world *loaded = load_world(&request, UNHEARD);
    if (loaded != NULL && loaded->world.layout == NULL) {
        struct daily daily = daily_of(builder->menu.history, loaded, seed_today());
        struct streak streak = daily_streak(builder->menu.history, loaded);
        add(builder,
            (struct menu_entry){
                MENU_DAILY, world, arena_format(arena, "%s, daily", loaded->title), about,
                arena_format(arena, "%s, streak %d", daily_state(daily), streak.days),
                arena_format(arena, "%s", loaded->title), .daily = daily, .streak = streak.days,
                .has_week = loaded->has_week, .by_logic = loaded->world.logic,
                .ever_won = was_ever_won(builder, loaded)});
        if (streak.unfinished != NULL) {
            add_streak_to_save(builder, streak);
        }
    }
    loaded_world_destroy(loaded);
}

/* Whether a version is the card of one of the player's own worlds, and that has been played: as a
 * daily, or else in any way. On the page, one that has lately been opened will do for the latter.
 */
static bool has_been_played(const struct history *history, struct version *version, bool as_daily)
{
    enum { LATELY = 3 };
    history_identify(history, version);
    if (*version->id == '\0' || shipped_find(version->id) != NULL ||
        strcmp(history_card_of(history, *version).path, version->path) != 0) {
        return false;
    }
    for (size_t i = 0; i < history->games.count; i++) {
        const struct saved_game *game = &history->games.items[i];
        if (*game->about.series != '\0' && (game->about.level == 0 || !as_daily) &&
            (strcmp(game->about.series, version->path) == 0 ||
             history_belongs(game, *version, ""))) {
            return true;
        }
    }
    return !as_daily && version->age < history->opened_count && version->age < LATELY;
}

static void add_own_dailies(struct builder *builder)
{
    const struct history *history = builder->menu.history;
    for (size_t i = 0; i < history->version_count; i++) {
        if (has_been_played(history, &history->versions[i], true)) {
            add_daily(builder, history->versions[i].path, "A new map each day.");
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
    struct progress *progress = arena_allocate(arena, 1, sizeof *progress);
    *progress = progress_in(builder->menu.history, request, NULL, arena);
    for (const struct level_progress *level = progress->levels;
         level < &progress->levels[progress->count]; level++) {
        const char *title =
            level->number > 0 ? arena_format(arena, "%s %d", name, level->number) : name;
        bool loads = level->name != NULL;
        add(builder, (struct menu_entry){
                         MENU_WORLD, world,
                         loads ? arena_format(arena, "%s: %s", title, level->name) : title,
                         about != NULL ? about : level->about, progress_say_results(arena, level),
                         progress->title != NULL ? progress->title : name, progress, level,
                         level->number > 0 && level->number == progress->next, .streak = 0});
    }
}

static bool is_listed(const struct menu *menu, const char *path, const char *id)
{
    for (const struct menu_entry *entry = menu->entries; entry < &menu->entries[menu->count];
         entry++) {
        const struct progress *progress = entry->progress;
        if (progress != NULL && progress->title != NULL &&
            (strcmp(progress->world.path, path) == 0 ||
             (!progress->world.id_is_default && strcmp(progress->world.id, id) == 0))) {
            return true;
        }
    }
    return false;
}

static void add_played_worlds(struct builder *builder)
{
    const struct history *history = builder->menu.history;
    for (size_t i = 0; i < history->version_count; i++) {
        struct version *version = &history->versions[i];
        if (has_been_played(history, version, false) &&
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

const struct menu_entry *menu_next_daily(struct menu menu, const char *world)
{
    const struct menu_entry *next = NULL;
    for (const struct menu_entry *entry = menu.entries; entry < &menu.entries[menu.count];
         entry++) {
        bool is_wanted = world != NULL && strcmp(entry->target, world) == 0;
        if (entry->kind == MENU_DAILY && !entry->daily.over && (next == NULL || is_wanted)) {
            next = entry;
        }
    }
    return next;
}

struct onward menu_onward(const struct session *session)
{
    const struct playthrough *play = session->play;
    int day = record_day(&play->record);
    const struct menu_entry *daily =
        day >= DAILY_FIRST_DAY && day <= seed_today()
            ? menu_next_daily(menu_build(session, play->arena), play->loaded->id)
            : NULL;
    if (daily != NULL) {
        return (struct onward){COMMAND_MENU, daily, daily->name};
    }
    enum command command = play->loaded->world.layout == NULL ? COMMAND_NEW : COMMAND_MENU;
    command = playthrough_leads_on(play) ? COMMAND_NEXT : command;
    return (struct onward){command, NULL, say_command(play, command)};
}

struct menu menu_build(const struct session *session, struct arena *arena)
{
    struct builder builder = {
        arena, session->request.registry,
        .menu = {.history = history_load(session, arena, UNHEARD), .problem = ""}};
    add_unfinished(&builder);
    add_listed(&builder, true);
    add_own_dailies(&builder);
    add_listed(&builder, false);
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        if (!is_listed(&builder.menu, world->name, world->name)) {
            add_levels(&builder, world->name, world->name, NULL);
        }
    }
    for (const char *const *name = own_world_list(arena); *name != NULL; name++) {
        add_levels(&builder, *name, own_world_path(arena, *name), NULL);
    }
    add_played_worlds(&builder);
    arena_adopt(arena, builder.menu.entries);
    return builder.menu;
}
