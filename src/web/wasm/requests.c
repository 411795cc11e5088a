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
    {"order", serve_order},       {"record", serve_record},     {"source", serve_source},
    {"levels", serve_levels},     {"manual", serve_manual},     {"check", serve_check},
    {"playable", serve_playable}, {"trial", serve_trial},       {"step", serve_step},
    {"needless", serve_needless}, {"tune", serve_tune},         {"edit", serve_edit},
};

void page_serve(void)
{
    static struct page page;
    json_error_t error;
    json_t *answer = NULL;
    page.session.diagnostics = &page.diagnostics;
    page.request = json_load_file("request", 0, &error);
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
