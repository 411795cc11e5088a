/* What there is to play. */
#include "play/menu.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "load/world/shipped.h"
#include "play/daily.h"
#include "play/place.h"

/* The shipped worlds, from gentle to hard. Any other in data/ follows them. */
static const char *const in_order[] = {
    "default",   "default-fr", "glacier",    "derelict", "causeway", "caves", "citadel",
    "labyrinth", "quarry",     "expedition", "island",   "vault",    "dig",   NULL};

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
    const struct history *history = builder->menu.history;
    const struct past_game *latest = NULL;
    for (size_t i = 0; i < history->game_count; i++) {
        const struct past_game *game = &history->games[i];
        if ((latest == NULL || game->age < latest->age) &&
            history_is_open(history->games, history->game_count, game) &&
            !append_file_is_busy(game->path)) {
            latest = game;
        }
    }
    if (latest != NULL) {
        add(builder,
            (struct menu_entry){
                MENU_RESUME, latest->path,
                arena_format(builder->arena, "Go on with %s", latest->world), "",
                .results = arena_format(builder->arena, "at move %d", latest->result.moves)});
    }
}

static void add_daily(struct builder *builder, const char *world, const char *title,
                      const char *about)
{
    struct load_request request = {world, shipped_find(world) != NULL,
                                   .registry = builder->registry};
    struct loaded_world *loaded = load_world(&request, UNHEARD);
    if (loaded != NULL) {
        struct daily daily = daily_of(builder->menu.history, loaded, seed_today());
        const char *state = daily.game == NULL ? "not yet played" : history_result(daily.game);
        add(builder, (struct menu_entry){MENU_DAILY, world, title, about,
                                         .results = arena_format(builder->arena, "%s, streak %d",
                                                                 state, daily.streak)});
    }
    loaded_world_destroy(loaded);
}

/* Of several worlds with one name, it offers the one that was played last. */
static void add_own_dailies(struct builder *builder)
{
    const struct menu *menu = &builder->menu;
    for (size_t i = 0; i < menu->history->game_count; i++) {
        const struct past_game *game = &menu->history->games[i];
        const char *title = arena_format(builder->arena, "%s, daily", game->world);
        bool wanted = game->pack != NULL && game->level == 0;
        for (int j = 0; wanted && j < menu->count; j++) {
            wanted = strcmp(menu->entries[j].title, title) != 0;
        }
        if (wanted && path_exists(game->pack)) {
            add_daily(builder, game->pack, title, "A new map each day.");
        }
    }
}

/* `name` is what the user calls the world. */
static void add_levels(struct builder *builder, const char *name, const char *world,
                       struct place place)
{
    struct arena *arena = builder->arena;
    for (const struct level_place *level = place.levels; level < &place.levels[place.count];
         level++) {
        const char *title =
            level->number > 0 ? arena_format(arena, "%s %d", name, level->number) : name;
        bool loads = level->name != NULL;
        add(builder,
            (struct menu_entry){MENU_WORLD, world,
                                loads ? arena_format(arena, "%s: %s", title, level->name) : title,
                                loads ? level->about : "", place_say_results(arena, level), level,
                                level->number > 0 && level->number == place.next});
    }
}

static struct place find_place(const struct builder *builder, const char *world, bool shipped)
{
    struct load_request request = {world, shipped, .registry = builder->registry};
    return place_in(builder->menu.history, request, builder->arena);
}

/* Whether a pack is in the menu already, perhaps as a later version: a file of the same name, with
 * some level in common. */
static bool is_listed(const struct menu *menu, const char *pack, const struct place *place)
{
    for (const struct menu_entry *entry = menu->entries; entry < &menu->entries[menu->count];
         entry++) {
        if (entry->kind != MENU_WORLD ||
            strcmp(path_file_name(entry->target), path_file_name(pack)) != 0) {
            continue;
        }
        bool same = strcmp(entry->target, pack) == 0;
        for (int i = 0; place != NULL && i < place->count; i++) {
            same |= place->levels[i].identity == entry->level->identity;
        }
        if (same) {
            return true;
        }
    }
    return false;
}

static void add_played_packs(struct builder *builder)
{
    const struct history *history = builder->menu.history;
    for (size_t i = 0; i < history->game_count; i++) {
        const char *pack = history->games[i].pack;
        if (pack == NULL || !path_exists(pack) || is_listed(&builder->menu, pack, NULL)) {
            continue;
        }
        struct place place = find_place(builder, pack, false);
        if (!is_listed(&builder->menu, pack, &place)) {
            add_levels(builder, path_world_name(builder->arena, pack), pack, place);
        }
    }
}

struct menu menu_build(const struct land_type *registry, struct arena *arena)
{
    struct builder builder = {arena, registry,
                              .menu.history = history_load_quietly(registry, arena)};
    add_unfinished(&builder);
    add_daily(&builder, DAILY_WORLD, "The daily hunt",
              "One fair map a day, the same for everyone.");
    add_daily(&builder, "labyrinth", "The daily labyrinth", "Outwit a beast twice as fast as you.");
    add_daily(&builder, "quarry", "The daily quarry", "Push every block on to a sledge.");
    add_own_dailies(&builder);
    for (const char *const *name = in_order; *name != NULL; name++) {
        if (shipped_find(*name) != NULL) {
            add_levels(&builder, *name, *name, find_place(&builder, *name, true));
        }
    }
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        if (spelling_find(world->name, in_order) < 0) {
            add_levels(&builder, world->name, world->name, find_place(&builder, world->name, true));
        }
    }
    for (const char *const *name = shelf_list(arena); *name != NULL; name++) {
        const char *path = shelf_path(arena, *name);
        add_levels(&builder, *name, path, find_place(&builder, path, false));
    }
    add_played_packs(&builder);
    arena_adopt(arena, builder.menu.entries);
    return builder.menu;
}
