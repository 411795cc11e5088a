/* Handing a request to the function that serves it. */
#include "web/wasm/requests.h"

#include <string.h>

#include "base/memory.h"

static const struct {
    const char *name;
    json_t *(*serve)(struct page *page);
} requests[] = {
    {"menu", serve_menu},         {"starters", serve_starters}, {"file", serve_file},
    {"deal", serve_deal},         {"resume", serve_resume},     {"daily", serve_daily},
    {"command", serve_command},   {"record", serve_record},     {"source", serve_source},
    {"levels", serve_levels},     {"manual", serve_manual},     {"check", serve_check},
    {"playable", serve_playable}, {"trial", serve_trial},       {"step", serve_step},
    {"games", serve_games},       {"preview", serve_preview},   {"calendar", serve_calendar},
    {"needless", serve_needless}, {"tune", serve_tune},         {"edit", serve_edit},
    {"forget", serve_forget},     {"identity", serve_identity}, {"examine", serve_examine},
};

/* The page lists the worlds that it has opened in the file `worlds`. */
static void read_opened_worlds(struct page *page)
{
    json_t *paths = json_load_file("worlds", 0, NULL);
    struct session *session = &page->session;
    session->opened_world_count = json_array_size(paths);
    session->opened_worlds = arena_allocate(&page->arena, json_array_size(paths), sizeof(char *));
    for (size_t i = 0; i < session->opened_world_count; i++) {
        session->opened_worlds[i] =
            arena_format(&page->arena, "%s", json_string_value(json_array_get(paths, i)));
    }
    json_decref(paths);
}

void page_serve(void)
{
    static struct page page;
    json_t *answer = NULL;
    page.session.diagnostics = &page.diagnostics;
    if (page.session.opened_worlds == NULL) {
        read_opened_worlds(&page);
    }
    page.request = json_load_file("request", 0, NULL);
    const char *name = page_text(&page, "do");
    if (name == NULL) {
        report_error(&page.diagnostics, NOWHERE, "this holds a character that no text may have");
    }
    for (size_t i = 0; name != NULL && i < COUNT_OF(requests); i++) {
        answer = strcmp(name, requests[i].name) == 0 ? requests[i].serve(&page) : answer;
    }
    page_send(&page, answer, true);
    json_decref(page.request);
}
