/* What the page asks about the saved games that it keeps, and the files that people bring to it. */
#include "web/wasm/page.h"

#include <string.h>

#include "base/path.h"
#include "load/yaml/builder.h"
#include "play/history/history.h"
#include "saves/save_folder.h"
#include "ui/json/json_line.h"
#include "web/wasm/requests.h"

/* To forget a game on today's map would be to get a clean second go at the daily. */
static json_t *describe_game(const struct saved_game *game)
{
    const struct summary *about = &game->about;
    return json_pack("{ss ss si ss ss ss si sb sb}", "path", about->path, "world", about->world,
                     "level", about->level, "seed", about->seed, "started", about->started,
                     "result", games_result(game), "moves", about->result.moves, "practice",
                     game->practice, "today", about->day == seed_today());
}

/* The latest few games, up to the `count` that is asked for. */
json_t *serve_games(struct page *page)
{
    struct games games = games_load(NULL, &page->arena, UNHEARD);
    json_t *listed = json_array();
    for (size_t i = 1; i <= games.count && i <= (size_t)page_number(page, "count"); i++) {
        json_line_append(listed, describe_game(&games.items[games.count - i]));
    }
    return listed;
}

/* The `series` of the record in a file, or "". */
static const char *series_in(struct page *page, const char *path)
{
    struct record record;
    struct loaded_world *loaded = save_folder_read(&record, NULL, path, UNHEARD);
    const char *series = loaded != NULL ? summary_of(&record, &page->arena).series : "";
    record_free(&record);
    loaded_world_destroy(loaded);
    return series;
}

/* Whether any game but one needs a world. History does not know those that were `brought`. */
static bool is_needed(struct page *page, const struct history *history, const char *world,
                      const struct saved_game *but)
{
    const json_t *brought = json_object_get(page->request, "brought");
    struct version version = history_version_at(history, world);
    bool needed = false;
    for (size_t i = 0; i < history->games.count; i++) {
        const struct saved_game *game = &history->games.items[i];
        needed |= game != but && history_belongs(game, version, "");
    }
    for (size_t i = 0; i < json_array_size(brought); i++) {
        needed |=
            strcmp(series_in(page, json_string_value(json_array_get(brought, i))), world) == 0;
    }
    return needed;
}

/* The files that go with a game: its own, its copies, and a world that is kept only for its sake.
 */
json_t *serve_forget(struct page *page)
{
    const char *path = page_text(page, "path");
    const char *world = series_in(page, path);
    const struct history *history = history_load(&page->session, &page->arena, UNHEARD);
    const struct saved_game *game = games_find(history->games, path);
    json_t *paths = json_pack("[s]", path);
    for (const struct earlier_copy *copy = game != NULL ? game->earlier_copies : NULL; copy != NULL;
         copy = copy->next) {
        json_line_append(paths, json_string(copy->path));
    }
    if (path_exists(world) && !is_needed(page, history, world, game)) {
        json_line_append(paths, json_string(world));
    }
    return paths;
}

/* Null if the world has an id written. If not, its default id, and whether any game has that. */
json_t *serve_identity(struct page *page)
{
    struct load_request request = {page_text(page, "world"), .unfinished = true};
    struct loaded_world *loaded = load_world(&request, UNHEARD);
    json_t *answer = NULL;
    if (loaded != NULL && loaded->id_is_default) {
        const struct history *history = history_load(&page->session, &page->arena, UNHEARD);
        struct version written = {loaded->origin, loaded->id, .id_is_default = false};
        bool played = false;
        for (size_t i = 0; i < history->games.count; i++) {
            played |= history_belongs(&history->games.items[i], written, loaded->name);
        }
        answer = json_pack("{ss sb}", "id", loaded->id, "played", played);
    }
    loaded_world_destroy(loaded);
    return answer;
}

/* Whether a game was begun in this browser, wherever it was played on. */
static bool is_own(struct page *page, const struct record *record)
{
    struct games games = games_load(NULL, &page->arena, UNHEARD);
    struct summary game = summary_of(record, &page->arena);
    bool own = false;
    for (size_t i = 0; i < games.count; i++) {
        own |= games_began_alike(&games.items[i].about, &game);
    }
    return own;
}

/* The text of a world or a saved game, however it was saved; and for a game, its place in the save
 * folder. A file that is too damaged to tell is taken for what the request expects. */
json_t *serve_file(struct page *page)
{
    const char *path = page_text(page, "path");
    struct parse_context context = {&page->arena, .diagnostics = &page->diagnostics};
    struct source *source = world_file_text(context, path);
    if (source == NULL) {
        return NULL;
    }
    if (source->part_count > 0) {
        return json_pack("{ss sb}", "text", source->text, "sokoban", true);
    }
    /* Parsing changes the source, so its text is copied first. */
    const char *text = arena_copy(&page->arena, source->text, source->length);
    const struct node *root =
        yaml_builder_parse((struct parse_context){&page->arena, .diagnostics = UNHEARD}, source,
                           NODE_LONGEST_IN_WORLD);
    bool is_world = strcmp(page_text(page, "expected"), "world") == 0;
    if (root != NULL && root->kind == NODE_MAPPING) {
        is_world = is_world ? !load_is_record(root) : node_find(root, "format") == NULL;
    }
    if (is_world) {
        return json_pack("{ss}", "text", text);
    }
    diagnostics_free(&page->diagnostics); /* The file is read again. */
    if (!session_review(&page->session, path)) {
        return NULL;
    }
    const struct record *record = &page->session.opened;
    return json_pack("{ss sb ss}", "home", save_folder_new_path(&page->arena, &record->started),
                     "own", is_own(page, record), "text", text);
}
