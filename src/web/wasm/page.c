/* Reading a request, and printing its answer. */
#include "web/wasm/page.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

static const struct {
    const char *name;
    json_t *(*serve)(struct page *page);
} requests[] = {
    {"menu", serve_menu},         {"starters", serve_starters}, {"file", serve_file},
    {"deal", serve_deal},         {"resume", serve_resume},     {"daily", serve_daily},
    {"order", serve_order},       {"record", serve_record},     {"source", serve_source},
    {"levels", serve_levels},     {"manual", serve_manual},     {"check", serve_check},
    {"playable", serve_playable}, {"trial", serve_trial},       {"step", serve_step},
    {"needless", serve_needless}, {"tune", serve_tune},         {"edit", serve_edit},
};

const char *page_text(struct page *page, const char *key)
{
    const char *text = json_string_value(json_object_get(page->request, key));
    return text != NULL ? arena_copy(&page->arena, text, strlen(text)) : NULL;
}

int page_number(const struct page *page, const char *key)
{
    return (int)json_integer_value(json_object_get(page->request, key));
}

struct load_request page_world(struct page *page)
{
    return (struct load_request){page_text(page, "world"),
                                 .level = number_max(page_number(page, "level"), 0)};
}

int page_index(const struct loaded_world *loaded, const struct land *land)
{
    return land != NULL ? (int)(land - loaded->lands) : -1;
}

static void send(struct page *page, json_t *answer, bool last)
{
    json_t *line = memory_check(json_pack("{so? sb}", "answer", answer, "last", last));
    struct buffer problems = {0};
    diagnostics_render(&page->diagnostics, &problems, false);
    diagnostics_free(&page->diagnostics);
    json_line_set(line, "problems", json_line_words(buffer_text(&problems)));
    buffer_free(&problems);
    json_line_print(line);
    fflush(stdout);
}

void page_send_early(struct page *page, json_t *answer)
{
    send(page, answer, false);
}

void page_serve(void)
{
    static struct page page;
    json_error_t error;
    json_t *answer = NULL;
    setlocale(LC_CTYPE, "C.UTF-8"); /* this iconv() writes UTF-8 only in such a locale */
    page.session.diagnostics = &page.diagnostics;
    page.request = json_load_file("request", 0, &error);
    const char *name = page_text(&page, "do");
    if (name == NULL) {
        report_error(&page.diagnostics, NOWHERE, "this holds a character that no text may have");
    }
    for (size_t i = 0; name != NULL && i < COUNT_OF(requests); i++) {
        answer = strcmp(name, requests[i].name) == 0 ? requests[i].serve(&page) : answer;
    }
    send(&page, answer, true);
    json_decref(page.request);
}
