/* What the page lists, and the files that people bring to it. */
#include "web/wasm/page.h"

#include "play/place.h"
#include "source/source.h"
#include "world/load.h"

static json_t *describe_entry(const struct menu_entry *entry)
{
    static const char *const kinds[] = {
        [MENU_RESUME] = "resume", [MENU_DAILY] = "daily", [MENU_WORLD] = "world"};
    return json_pack("{ss ss? si ss ss sb}", "kind", kinds[entry->kind], "target", entry->target,
                     "level", entry->level, "title", entry->title, "results", entry->results, "won",
                     entry->won);
}

static json_t *describe_game(const struct past_game *game)
{
    return json_pack("{ss ss si ss ss ss si}", "path", game->path, "world", game->world, "level",
                     game->level, "seed", game->seed, "started", game->started.text, "result",
                     history_result(game), "moves", game->result.moves);
}

static json_t *describe_world(struct page *page, const char *name)
{
    struct loaded_world *loaded =
        load_world(&(struct load_request){.world = name}, &page->diagnostics);
    if (loaded == NULL) {
        return json_null();
    }
    json_t *world = json_pack("{ss ss ss? so}", "world", name, "name", loaded->name, "intro",
                              loaded->intro, "lands", describe_lands(loaded));
    loaded_world_destroy(loaded);
    return world;
}

json_t *serve_menu(struct page *page)
{
    struct menu menu = menu_build(NULL, &page->arena);
    json_t *entries = json_array();
    json_t *worlds = json_array();
    json_t *games = json_array();
    for (int i = 0; i < menu.count; i++) {
        json_line_append(entries, describe_entry(&menu.entries[i]));
        if (menu.entries[i].kind == MENU_WORLD && menu.entries[i].level <= 1) {
            json_line_append(worlds, describe_world(page, menu.entries[i].target));
        }
    }
    for (size_t i = 0; i < menu.history.game_count; i++) {
        json_line_append(games, describe_game(&menu.history.games[i]));
    }
    return json_pack("{so so so}", "entries", entries, "worlds", worlds, "games", games);
}

json_t *serve_starters(struct page *page)
{
    json_t *worlds = json_array();
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        const struct source *source =
            source_decode((struct parse_context){&page->arena, &page->diagnostics}, world->name,
                          (const char *)world->bytes, world->length);
        if (source != NULL) {
            json_line_append(worlds,
                             json_pack("{ss ss}", "name", world->name, "yaml", source->text));
        }
    }
    return worlds;
}

/* Its text, however it was saved. */
json_t *serve_world_file(struct page *page)
{
    const struct source *source = source_load(
        (struct parse_context){&page->arena, &page->diagnostics}, page_text(page, "path"));
    return source != NULL ? json_string(source->text) : NULL;
}

/* As the save folder would hold it. */
json_t *serve_record_file(struct page *page)
{
    if (!session_review(&page->session, page_text(page, "path"))) {
        return NULL;
    }
    const struct record *record = &page->session.opened;
    return json_pack("{ss ss}", "path", save_folder_new_path(&page->arena, &record->started),
                     "text", arena_adopt(&page->arena, record_write(record)));
}
