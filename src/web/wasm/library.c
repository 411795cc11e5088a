/* What the page offers to play: the menu, its pictures, and the levels of a pack. */
#include "web/wasm/page.h"

#include <string.h>

#include "load/source/decode.h"
#include "load/world/load.h"
#include "load/world/shipped.h"
#include "play/history/progress.h"
#include "play/menu.h"
#include "ui/json/json_line.h"
#include "web/wasm/picture.h"
#include "web/wasm/requests.h"

static json_t *describe_levels(struct arena *arena, const struct progress *progress)
{
    json_t *levels = json_array();
    for (const struct level_progress *level = progress->levels;
         level < &progress->levels[progress->count]; level++) {
        const char *name = level->name != NULL
                               ? loaded_world_show_name(arena, progress->title, level->name)
                               : NULL;
        if (!level->left_out) {
            json_line_append(
                levels, json_pack("{si ss? ss sb sb}", "level", level->number, "name", name,
                                  "results", progress_say_results(arena, level), "won", level->won,
                                  "next", level->number > 0 && level->number == progress->next));
        }
    }
    return levels;
}

/* The levels of the pack that is being played. */
json_t *serve_levels(struct page *page)
{
    struct load_request request = {.world = page->session.loaded->series};
    struct progress progress = progress_in(history_load(&page->session, &page->arena, UNHEARD),
                                           request, NULL, &page->arena);
    return describe_levels(&page->arena, &progress);
}

static json_t *describe_world(struct arena *arena, const struct menu_entry *entry)
{
    const struct progress *progress = entry->progress;
    const char *section = shipped_find(entry->target) == NULL ? "own"
                          : progress->puzzle                  ? "puzzles"
                                                              : "hunts";
    return json_pack("{ss ss ss ss si ss so}", "world", entry->target, "name", entry->name, "about",
                     entry->about, "section", section, "won", progress->won, "wins",
                     progress_say_wins(arena, progress), "levels",
                     describe_levels(arena, progress));
}

/* Whether a saved game is one of today's dailies, whose own card leads to it. */
static bool has_card(struct menu menu, const char *path)
{
    bool found = false;
    for (int i = 0; i < menu.count; i++) {
        const struct saved_game *game = menu.entries[i].daily.game;
        found |= game != NULL && strcmp(game->about.path, path) == 0;
    }
    return found;
}

json_t *serve_menu(struct page *page)
{
    struct menu menu = menu_build(&page->session, &page->arena);
    json_t *unfinished = json_array();
    json_t *dailies = json_array();
    json_t *worlds = json_array();
    for (const struct menu_entry *entry = menu.entries; entry < &menu.entries[menu.count];
         entry++) {
        if (entry->kind == MENU_RESUME && !has_card(menu, entry->target)) {
            json_line_append(unfinished, json_pack("{ss ss ss}", "path", entry->target, "title",
                                                   entry->title, "results", entry->results));
        } else if (entry->kind == MENU_DAILY) {
            const struct saved_game *game = entry->daily.game;
            json_line_append(
                dailies,
                json_pack("{ss ss ss ss si si sb sb}", "world", entry->target, "name", entry->name,
                          "about", entry->about, "state", daily_state(entry->daily), "moves",
                          game != NULL && !entry->by_logic ? game->about.result.moves : 0, "streak",
                          entry->streak, "hasWeek", entry->has_week, "everWon", entry->ever_won));
        } else if (entry->kind == MENU_WORLD && entry->level->number <= 1) {
            json_line_append(worlds, describe_world(&page->arena, entry));
        }
    }
    return json_pack("{ss so so so sI}", "today", seed_daily().text, "unfinished", unfinished,
                     "dailies", dailies, "worlds", worlds, "played",
                     (json_int_t)menu.history->games.count);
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
    const struct playthrough *play = session->play;
    bool is_secret =
        play->loaded->world.layout != NULL || record_day(&play->record) == seed_today();
    struct picture picture =
        is_secret ? picture_of_play(play) : picture_of_route(play, (struct route){0});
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
