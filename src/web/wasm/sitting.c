/* Playing on the page: beginning a sitting, and doing what the player asks. */
#include "web/wasm/page.h"

#include <string.h>
#include <time.h>

#include "play/place.h"

static json_t *describe_opening(struct page *page)
{
    const struct hunt *hunt = page->session.hunt;
    return describe_scene(page, scene_opening(hunt), view_move_count(hunt->view));
}

static struct session *begin(struct page *page)
{
    page->opened_at = time(NULL);
    page->session.autosaves = true;
    page->session.request = page_world(page);
    return &page->session;
}

json_t *serve_deal(struct page *page)
{
    struct session *session = begin(page);
    bool dealt = session_load(session) && session_deal(session, page_text(page, "seed"));
    return dealt ? describe_opening(page) : NULL;
}

json_t *serve_resume(struct page *page)
{
    return session_resume(begin(page), page_text(page, "path")) ? describe_opening(page) : NULL;
}

json_t *serve_daily(struct page *page)
{
    struct session *session = begin(page);
    struct daily daily;
    bool opened = daily_find(&daily, NULL, page->opened_at, &page->arena, &page->diagnostics) &&
                  daily_open(daily, session, page->opened_at);
    return opened ? describe_opening(page) : NULL;
}

/* The command of a button or a key, or COMMAND_UNKNOWN if there is none such now. */
static enum command find_offer(const struct hunt *hunt, const char *name)
{
    enum command command = 0;
    while (command < COMMAND_COUNT && strcmp(name, command_forms[command].name) != 0) {
        command++;
    }
    return scene_offers(&(struct scene){.hunt = hunt}, command) ? command : COMMAND_UNKNOWN;
}

/* The order is a typed line, a command or a cell. */
json_t *serve_order(struct page *page)
{
    struct session *session = &page->session;
    const char *line = page_text(page, "line");
    const char *name = page_text(page, "command");
    enum command command = name != NULL ? find_offer(session->hunt, name) : COMMAND_UNKNOWN;
    int moves = view_move_count(session->hunt->view);
    if (line != NULL) {
        return describe_scene(page, orders_line(session, line), moves);
    }
    if (name != NULL ? command == COMMAND_UNKNOWN : hunt_is_over(session->hunt)) {
        return NULL; /* It was sent before the page knew of the end. */
    }
    struct position place = {page_number(page, "x"), page_number(page, "y")};
    return describe_scene(
        page, name != NULL ? orders_command(session, command) : orders_place(session, place),
        moves);
}

json_t *serve_record(struct page *page)
{
    return json_string(arena_adopt(&page->arena, record_write(&page->session.hunt->record)));
}
