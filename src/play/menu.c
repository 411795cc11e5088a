/* What there is to play. */
#include "play/menu.h"

#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "play/daily.h"
#include "world/load.h"
#include "world/shipped.h"

struct builder {
    struct arena *arena;
    struct diagnostics ignored;
    struct menu menu;
    size_t capacity;
    struct buffer title;
    struct buffer results;
};

/* Takes over the title and the results. */
static void add(struct builder *builder, struct menu_entry entry)
{
    struct menu *menu = &builder->menu;
    menu->entries = memory_grow(menu->entries, &builder->capacity, (size_t)menu->count + 1,
                                sizeof *menu->entries);
    entry.title = arena_keep(builder->arena, &builder->title);
    entry.results = arena_keep(builder->arena, &builder->results);
    menu->entries[menu->count++] = entry;
}

static void add_unfinished(struct builder *builder, const char *path)
{
    for (size_t i = 0; path != NULL && i < builder->menu.history.game_count; i++) {
        const struct past_game *game = &builder->menu.history.games[i];
        if (strcmp(game->path, path) == 0) {
            buffer_format(&builder->title, "Go on with %s", game->world);
            buffer_format(&builder->results, "at move %d", game->result.moves);
            add(builder, (struct menu_entry){MENU_RESUME, .target = game->path});
        }
    }
}

static void add_daily(struct builder *builder, const struct loaded_world *dig)
{
    struct daily daily = daily_of(&builder->menu.history, dig, time(NULL));
    const char *state = daily.game == NULL ? "not yet played" : history_result(daily.game);
    buffer_add(&builder->title, "The daily hunt");
    buffer_format(&builder->results, "%s, streak %d", state, daily.streak);
    add(builder, (struct menu_entry){.kind = MENU_DAILY});
}

static void add_world(struct builder *builder, const char *name, const char *path,
                      const struct loaded_world *loaded)
{
    struct standing standing = history_standing(&builder->menu.history, loaded);
    buffer_add(&builder->title, name);
    if (loaded->level > 0) {
        buffer_format(&builder->title, " %d", loaded->level);
    }
    buffer_format(&builder->title, ": %s", loaded->name);
    if (standing.played > 0) {
        buffer_format(&builder->results, "won %d of %d", standing.won, standing.played);
    }
    if (standing.best > 0) {
        buffer_format(&builder->results, ", best %d", standing.best);
    } else if (standing.ever_won && standing.won == 0) {
        buffer_separate(&builder->results, ", ");
        buffer_add(&builder->results, "won in practice");
    }
    add(builder, (struct menu_entry){MENU_WORLD, loaded->level, path, .won = standing.ever_won});
}

static void add_levels(struct builder *builder, const char *name, struct load_request request)
{
    int levels = 0;
    request.level_count = &levels;
    for (int level = 1; level == 1 || level <= levels; level++) {
        request.level = level > 1 ? level : 0;
        struct loaded_world *loaded = load_world(&request, &builder->ignored);
        if (loaded != NULL) {
            add_world(builder, name, request.world, loaded);
        }
        loaded_world_destroy(loaded);
    }
}

struct menu menu_build(const struct land_type *registry, struct arena *arena)
{
    struct builder builder = {.arena = arena};
    struct load_request request = daily_request(registry);
    builder.menu.history = history_load(registry, arena, &builder.ignored);
    add_unfinished(&builder, history_recent_unfinished(registry, arena));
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
