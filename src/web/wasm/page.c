/* Reading a request, and printing its answer. */
#include "web/wasm/page.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "ui/json/json_line.h"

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

void page_send(struct page *page, json_t *answer, bool last)
{
    json_t *line = memory_check(json_pack("{so? sb}", "answer", answer, "last", last));
    struct buffer problems = {0};
    diagnostics_take(&page->diagnostics, &problems, false);
    json_line_set(line, "problems", json_line_words(buffer_text(&problems)));
    buffer_free(&problems);
    json_line_print(line);
    fflush(stdout);
}
