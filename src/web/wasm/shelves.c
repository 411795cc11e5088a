/* What the page lists, and the files that people bring to it. */
#include "web/wasm/page.h"

#include <string.h>

#include "load/source/decode.h"
#include "load/source/source.h"
#include "load/world/load.h"
#include "load/world/shipped.h"
#include "load/yaml/builder.h"
#include "play/menu.h"
#include "play/place.h"
#include "saves/save_folder.h"
#include "ui/json/json_line.h"
#include "web/wasm/picture.h"
#include "web/wasm/requests.h"

static json_t *describe_level(struct arena *arena, const struct level_place *level, bool next)
{
    return json_pack("{si ss? ss sb sb}", "level", level->number, "name", level->name, "results",
                     place_say_results(arena, level), "won", level->won, "next", next);
}

/* The levels of the pack that is being played. */
json_t *serve_levels(struct page *page)
{
    struct load_request request = {.world = page->session.loaded->series};
    struct place place =
        place_in(past_load(&page->session, &page->arena, UNHEARD), request, NULL, &page->arena);
    json_t *levels = json_array();
    for (int i = 0; i < place.count; i++) {
        json_line_append(levels,
                         describe_level(&page->arena, &place.levels[i], i + 1 == place.next));
    }
    return levels;
}

/* To forget a game on today's map would be to get a clean second go at the daily. */
static json_t *describe_game(const struct past_game *game)
{
    const struct summary *about = &game->about;
    json_t *copies = json_array();
    for (size_t i = 0; i < game->earlier_copy_count; i++) {
        json_line_append(copies, json_string(game->earlier_copies[i]));
    }
    return json_pack("{ss so ss si ss ss ss si sb}", "path", about->path, "copies", copies, "world",
                     about->world, "level", about->level, "seed", about->seed, "started",
                     about->started, "result", history_result(game), "moves", about->result.moves,
                     "today", about->day == seed_today());
}

/* The latest few games, up to the `count` that is asked for. */
json_t *serve_games(struct page *page)
{
    struct history history = history_load(NULL, &page->arena, UNHEARD);
    json_t *games = json_array();
    for (size_t i = 1; i <= history.count && i <= (size_t)page_number(page, "count"); i++) {
        json_line_append(games, describe_game(&history.games[history.count - i]));
    }
    return games;
}

static json_t *describe_world(struct arena *arena, const struct menu_entry *entry)
{
    const struct place *place = entry->place;
    json_t *levels = json_array();
    for (int i = 0; i < place->count; i++) {
        json_line_append(levels, describe_level(arena, &place->levels[i], i + 1 == place->next));
    }
    const char *shelf = shipped_find(entry->target) == NULL ? "own"
                        : place->puzzle                     ? "puzzles"
                                                            : "hunts";
    return json_pack("{ss ss ss ss so}", "world", entry->target, "name", entry->name, "about",
                     entry->about, "shelf", shelf, "levels", levels);
}

json_t *serve_menu(struct page *page)
{
    struct menu menu = menu_build(&page->session, &page->arena);
    json_t *unfinished = json_array();
    json_t *dailies = json_array();
    json_t *worlds = json_array();
    for (const struct menu_entry *entry = menu.entries; entry < &menu.entries[menu.count];
         entry++) {
        if (entry->kind == MENU_RESUME) {
            json_line_append(unfinished, json_pack("{ss ss ss}", "path", entry->target, "title",
                                                   entry->title, "results", entry->results));
        } else if (entry->kind == MENU_DAILY) {
            const struct past_game *game = entry->daily.game;
            json_line_append(dailies, json_pack("{ss ss ss ss si si}", "world", entry->target,
                                                "name", entry->name, "about", entry->about, "state",
                                                daily_state(entry->daily), "moves",
                                                game != NULL ? game->about.result.moves : 0,
                                                "streak", entry->streak));
        } else if (entry->level->number <= 1) {
            json_line_append(worlds, describe_world(&page->arena, entry));
        }
    }
    return json_pack("{ss so so so sI}", "today", seed_daily().text, "unfinished", unfinished,
                     "dailies", dailies, "worlds", worlds, "played",
                     (json_int_t)menu.past->history.count);
}

/* A small picture for a card. It shows a daily, or a drawn map, only as its game opens. */
json_t *serve_preview(struct page *page)
{
    enum { SIDE = 9 };
    struct session *session = &page->session;
    session->request = page_world(page);
    if (!session_load(session) || !session_deal(session, page_text(page, "seed"))) {
        return NULL;
    }
    const struct hunt *hunt = session->hunt;
    bool is_secret =
        hunt->loaded->world.layout != NULL || record_day(&hunt->record) == seed_today();
    struct picture picture =
        is_secret ? picture_of_hunt(hunt) : picture_of_route(hunt, (struct route){0});
    picture_frame(&picture, picture.end, SIDE, SIDE);
    return describe_picture(picture);
}

json_t *serve_starters(struct page *page)
{
    json_t *worlds = json_array();
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        const struct source *source =
            source_decode((struct parse_context){&page->arena, .diagnostics = &page->diagnostics},
                          world->name, (const char *)world->bytes, world->length);
        if (source != NULL) {
            json_line_append(worlds,
                             json_pack("{ss ss}", "name", world->name, "yaml", source->text));
        }
    }
    return worlds;
}

/* Whether a game was begun in this browser, wherever it was played on. */
static bool is_own(struct page *page, const struct record *record)
{
    struct history history = history_load(NULL, &page->arena, UNHEARD);
    struct summary game = summary_of(record, &page->arena);
    bool own = false;
    for (size_t i = 0; i < history.count; i++) {
        own |= history_began_alike(&history.games[i].about, &game);
    }
    return own;
}

/* A world's text, however it was saved; or a saved game, as the save folder would hold it. A file
 * that is too damaged to tell is taken for what the request expects. */
json_t *serve_file(struct page *page)
{
    const char *path = page_text(page, "path");
    struct parse_context context = {&page->arena, .diagnostics = &page->diagnostics};
    struct source *source = load_as_yaml(context, source_load(context, path));
    if (source == NULL) {
        return NULL;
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
                     "own", is_own(page, record), "text",
                     arena_adopt(&page->arena, record_write(record)));
}
