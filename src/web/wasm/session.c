/* Playing on the page: beginning a session, and doing what the player asks. */
#include "web/wasm/page.h"

#include <string.h>

#include "base/path.h"
#include "base/utf8.h"
#include "load/world/shipped.h"
#include "load/world/writer.h"
#include "play/commands.h"
#include "play/history/daily.h"
#include "play/history/resume.h"
#include "web/wasm/requests.h"
#include "web/wasm/scene.h"

static json_t *describe_opening(struct page *page)
{
    const struct playthrough *play = page->session.play;
    return describe_scene(page, scene_opening(play), view_move_count(play->view));
}

static struct session *begin(struct page *page)
{
    page->session.for_person = true;
    page->session.request = page_world(page);
    return &page->session;
}

/* An address can name any world. The loader's own message would speak of files. */
static bool check_name(struct page *page)
{
    const char *name = page->session.request.world;
    if (shipped_find(name) != NULL || (*name != '\0' && path_exists(name))) {
        return true;
    }
    report_error(&page->diagnostics, NOWHERE, "this page has no world called '%s'",
                 utf8_excerpt(name).text);
    struct guess guess = shipped_guess(name);
    report_guess(&guess, &page->diagnostics);
    return false;
}

static bool load(struct page *page)
{
    return check_name(page) && session_load(&page->session);
}

json_t *serve_deal(struct page *page)
{
    struct session *session = begin(page);
    static const char *const openings[] = {
        [OPEN_AFRESH] = "afresh", [OPEN_ON_MAP] = "onMap", [OPEN_ANY_MAP] = "anyMap", NULL};
    const char *name = page_text(page, "opening");
    enum opening opening = name != NULL ? (enum opening)spelling_find(name, openings) : OPEN_AFRESH;
    bool dealt = load(page) && resume_world(session, opening, page_text(page, "seed"));
    return dealt ? describe_opening(page) : NULL;
}

json_t *serve_resume(struct page *page)
{
    return resume_game(begin(page), page_text(page, "path")) ? describe_opening(page) : NULL;
}

json_t *serve_daily(struct page *page)
{
    struct session *session = begin(page);
    struct daily daily;
    if (session->request.world == NULL) {
        session->request.world = DAILY_WORLD;
    }
    return load(page) && daily_open(session, seed_today(), &daily) ? describe_opening(page) : NULL;
}

/* The command of a button or a key, or COMMAND_UNKNOWN if there is none such now. */
static enum command find_offer(const struct playthrough *play, const char *name)
{
    enum command command = 0;
    while (command < COMMAND_COUNT && strcmp(name, command_forms[command].name) != 0) {
        command++;
    }
    return scene_offers(&(struct scene){.play = play}, command) ? command : COMMAND_UNKNOWN;
}

/* The command is a typed line, a command, a cell, or a note on one. */
json_t *serve_command(struct page *page)
{
    struct session *session = &page->session;
    const char *line = page_text(page, "line");
    const char *name = page_text(page, "command");
    enum command command = name != NULL ? find_offer(session->play, name) : COMMAND_UNKNOWN;
    int moves = view_move_count(session->play->view);
    if (line != NULL) {
        return describe_scene(page, commands_line(session, line), moves);
    }
    if (name != NULL ? command == COMMAND_UNKNOWN : playthrough_is_over(session->play)) {
        return NULL; /* It was sent before the page knew of the end. */
    }
    if (json_is_true(json_object_get(page->request, "held"))) {
        return describe_scene(page, commands_held(session, command), moves);
    }
    struct position place = {page_number(page, "x"), page_number(page, "y")};
    const char *note = page_text(page, "note");
    if (note != NULL) {
        command = find_offer(session->play, note);
        return command_is_note(command)
                   ? describe_scene(page, commands_at(session, command, place), moves)
                   : NULL;
    }
    return describe_scene(
        page, name != NULL ? commands_do(session, command) : commands_place(session, place), moves);
}

json_t *serve_record(struct page *page)
{
    return json_string(arena_adopt(&page->arena, record_write(&page->session.play->record)));
}

/* Where the playthrough's world is to be had: in its pack, among the shipped ones, or else only in
 * its own record. */
json_t *serve_source(struct page *page)
{
    const struct loaded_world *loaded = page->session.loaded;
    const char *world = loaded->id != NULL && shipped_find(loaded->id) != NULL ? loaded->id : NULL;
    if (loaded->series != NULL && session_missing_pack(&page->session) == NULL) {
        world = loaded->series;
    }
    struct buffer yaml = {0};
    writer_add(&yaml, loaded, 0);
    return json_pack("{ss? ss ss}", "world", world, "name", loaded->name, "yaml",
                     arena_keep(&page->arena, &yaml));
}
