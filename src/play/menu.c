/* What there is to play. */
#include "play/place.h"

#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "world/load.h"

struct builder {
    struct arena *arena;
    struct diagnostics ignored;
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

static void add_unfinished(struct builder *builder, const char *path)
{
    for (size_t i = 0; path != NULL && i < builder->menu.history.game_count; i++) {
        const struct past_game *game = &builder->menu.history.games[i];
        if (strcmp(game->path, path) == 0) {
            add(builder,
                (struct menu_entry){MENU_RESUME, 0, game->path,
                                    arena_format(builder->arena, "Go on with %s", game->world),
                                    arena_format(builder->arena, "at move %d", game->result.moves),
                                    false});
        }
    }
}

static void add_daily(struct builder *builder, const struct loaded_world *dig)
{
    struct daily daily = daily_of(&builder->menu.history, dig, time(NULL));
    const char *state = daily.game == NULL ? "not yet played" : history_result(daily.game);
    add(builder, (struct menu_entry){MENU_DAILY, .title = "The daily hunt",
                                     .results = arena_format(builder->arena, "%s, streak %d", state,
                                                             daily.streak)});
}

static const char *say_results(struct arena *arena, struct standing standing)
{
    const char *wins = arena_format(arena, "won %d of %d", standing.won, standing.played);
    if (standing.best > 0) {
        return arena_format(arena, "%s, best %d", wins, standing.best);
    }
    if (standing.ever_won && standing.won == 0) {
        return standing.played > 0 ? arena_format(arena, "%s, won in practice", wins)
                                   : "won in practice";
    }
    return standing.played > 0 ? wins : "";
}

static void add_levels(struct builder *builder, const char *name, struct load_request request)
{
    for (struct level_walk walk = {.request = request};
         load_next_level(&walk, &builder->ignored);) {
        const struct loaded_world *loaded = walk.loaded;
        if (loaded != NULL) {
            struct standing standing = history_standing(&builder->menu.history, loaded);
            const char *title =
                loaded->level > 0
                    ? arena_format(builder->arena, "%s %d: %s", name, loaded->level, loaded->name)
                    : arena_format(builder->arena, "%s: %s", name, loaded->name);
            add(builder,
                (struct menu_entry){MENU_WORLD, loaded->level, request.world, title,
                                    say_results(builder->arena, standing), standing.ever_won});
        }
    }
}

struct menu menu_build(const struct land_type *registry, struct arena *arena)
{
    struct builder builder = {.arena = arena};
    struct load_request request = daily_request(registry);
    builder.menu.history = history_load(registry, arena, &builder.ignored);
    add_unfinished(&builder, history_latest(registry, arena, &builder.ignored, LATEST_IDLE));
    struct loaded_world *dig = load_world(&request, &builder.ignored);
    if (dig != NULL) {
        add_daily(&builder, dig);
    }
    loaded_world_destroy(dig);
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        request.world = world->name;
        add_levels(&builder, world->name, request);
    }
    request.shipped_only = false;
    for (const char *const *name = shelf_list(arena); *name != NULL; name++) {
        request.world = shelf_find(arena, *name);
        add_levels(&builder, *name, request);
    }
    diagnostics_free(&builder.ignored);
    arena_adopt(arena, builder.menu.entries);
    return builder.menu;
}
