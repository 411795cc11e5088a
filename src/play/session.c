/* A sitting. */
#include "play/session.h"

#include <errno.h>
#include <string.h>

#include "base/shell.h"
#include "play/say.h"
#include "saves/save_folder.h"

bool session_load(struct session *session)
{
    session->loaded = load_world(&session->request, session->diagnostics);
    return session->loaded != NULL;
}

bool session_resume(struct session *session, const char *path)
{
    struct buffer bytes = {0};
    struct record_result result;
    if (autosave_take_over(&session->autosave, path, &bytes, session->diagnostics)) {
        session->loaded = record_read(&session->opened, &result, session->request.registry, path,
                                      &bytes, session->diagnostics);
    }
    if (session->loaded != NULL) {
        session->map_source = path;
        session_seek(session, session->opened.log.count);
        autosave_prepare(&session->autosave, &session->opened, &bytes);
    }
    buffer_free(&bytes);
    return session->loaded != NULL;
}

void session_seek(struct session *session, size_t count)
{
    hunt_destroy(session->hunt);
    session->hunt = hunt_create(&session->opened, count);
}

bool session_review(struct session *session, const char *path)
{
    struct record_result result;
    session->loaded = save_folder_read(&session->opened, &result, session->request.registry, path,
                                       session->diagnostics);
    if (session->loaded != NULL) {
        session->map_source = path;
        session_seek(session, 0);
    }
    return session->loaded != NULL;
}

static bool is_todays(const struct hunt *hunt)
{
    return hunt_record(hunt)->seed.number == seed_daily().number;
}

static void begin_hunt(struct session *session, const struct seed *seed, const struct map *map)
{
    struct record record = {session->loaded, *seed, timestamp_now(), .map = map_copy(map)};
    const struct hunt *last = session->hunt;
    /* The file of --save holds one game: the first in which a move is made. */
    if (last != NULL && view_move_count(hunt_view(last)) + hunt_record(last)->log.undos > 0) {
        session->save_path = NULL;
    }
    autosave_close(&session->autosave);
    if (session->save_path != NULL || session->autosaves) {
        session->autosave = autosave_for_new(session->save_path, session->diagnostics);
    }
    hunt_destroy(session->hunt);
    session->hunt = hunt_create(&record, 0);
    session->autosave.eager = is_todays(session->hunt);
    record_free(&record);
}

struct reply session_do(struct session *session, enum command command)
{
    if (command == COMMAND_QUIT &&
        (session->autosave.diagnostics != NULL || is_todays(session->hunt))) {
        autosave_restore(&session->autosave, hunt_record(session->hunt));
        return (struct reply){.command = command};
    }
    struct reply reply = hunt_do(session->hunt, command);
    if (reply.logged) {
        autosave_save(&session->autosave, hunt_record(session->hunt));
    }
    return reply;
}

void session_again(struct session *session)
{
    begin_hunt(session, &hunt_record(session->hunt)->seed, hunt_record(session->hunt)->map);
}

bool session_next_level(struct session *session)
{
    struct loaded_world *last = session->loaded;
    struct load_request request = session->request;
    request.level = last->level + 1;
    request.world = last->series;
    request.mention = NOWHERE;
    request.shipped_only = last->shipped;
    struct loaded_world *next = load_world(&request, session->diagnostics);
    if (next == NULL) {
        return false;
    }
    session->loaded = next;
    bool dealt = session_deal(session, hunt_record(session->hunt)->seed.text);
    if (dealt) {
        record_free(&session->opened);
    }
    session->loaded = dealt ? next : last;
    loaded_world_destroy(dealt ? last : next);
    return dealt;
}

void session_advise_easier(struct diagnostics *diagnostics, const struct world *world)
{
    report_help(diagnostics,
                world != NULL && world->fair
                    ? "raise player.max_energy, make barriers rarer, or give the sites and clues a "
                      "count in place of a weight"
                    : "raise player.energy, make costly lands and barriers rarer, or bring the "
                      "ruins nearer with max_distance");
}

bool session_deal(struct session *session, const char *seed)
{
    struct seed chosen = seed_parse(seed != NULL ? seed : "");
    if (seed == NULL && !seed_random(&chosen)) {
        report_error(session->diagnostics, NOWHERE, "the system gives no random seed: %s",
                     strerror(errno));
        report_help(session->diagnostics, "pick one with --seed");
        return false;
    }
    struct dealer *dealer = dealer_create(&session->loaded->world);
    struct deal deal = dealer_deal(dealer, chosen.number);
    if (deal.hopeless && session->loaded->world.fair) {
        report_error(session->diagnostics, location_of_world(session->loaded),
                     "none of the %d maps drawn was fair", deal.draws);
        session_advise_easier(session->diagnostics, &session->loaded->world);
        dealer_destroy(dealer);
        return false;
    }
    if (deal.hopeless) {
        report_warning(session->diagnostics, location_of_world(session->loaded),
                       "none of the %d maps drawn was winnable, so this is the first of them",
                       deal.draws);
        session_advise_easier(session->diagnostics, &session->loaded->world);
    }
    begin_hunt(session, &chosen, deal.map);
    session->map_source = NULL;
    dealer_destroy(dealer);
    return true;
}

/* The flags that deal the hunt's map from the session's world, or the `next` level's. */
static void add_world_flags(const struct session *session, struct buffer *command, bool next)
{
    const struct load_request *request = &session->request;
    buffer_add(command, " --world ");
    shell_add_word(command, next ? session->loaded->series : session->loaded->origin);
    if (session->loaded->level > 0) {
        buffer_format(command, " --level %d", session->loaded->level + next);
    }
    if (request->width > 0) {
        buffer_format(command, " --size %dx%d", request->width, request->height);
    }
    for (int i = 0; i < request->override_count; i++) {
        buffer_add(command, " --set ");
        shell_add_word(command, request->overrides[i]);
    }
    if (!next) {
        buffer_add(command, " --seed ");
        shell_add_word(command, hunt_record(session->hunt)->seed.text);
    }
}

/* Says a phrase about the command `program words path`, or about the world's flags if there are no
 * words. The path may be NULL. */
static void tell(const struct session *session, struct buffer *text, enum phrase phrase,
                 const char *words, const char *path)
{
    struct buffer command = {0};
    shell_add_word(&command, session->program);
    if (words != NULL) {
        buffer_format(&command, " %s", words);
    } else {
        add_world_flags(session, &command, phrase == PHRASE_NEXT_LEVEL);
    }
    if (session->face != NULL) {
        buffer_format(&command, " --ui %s", session->face);
    }
    if (session->map != NULL) {
        buffer_format(&command, " --map %s", session->map);
    }
    if (path != NULL) {
        buffer_add(&command, path[0] == '-' ? " ./" : " ");
        shell_add_word(&command, path);
    }
    say_line(session->hunt, text, phrase, WITH(buffer_text(&command)));
    buffer_free(&command);
}

const char *session_say_unfinished(struct session *session)
{
    struct buffer text = {0};
    if (session->unfinished != NULL) {
        tell(session, &text, PHRASE_UNFINISHED, "resume", session->unfinished);
    }
    session->unfinished = NULL;
    return arena_keep(hunt_arena(session->hunt), &text);
}

const char *session_say_commands(const struct session *session)
{
    struct buffer text = {0};
    const struct autosave *autosave = &session->autosave;
    const char *saved = autosave_path(autosave);
    const char *map_source = saved != NULL ? saved : session->map_source;
    if (saved != NULL && !hunt_is_over(session->hunt)) {
        /* A game just played in the save folder is the one that a bare `resume` finds. */
        tell(session, &text, PHRASE_SAVED, "resume", autosave->in_save_folder ? NULL : saved);
    }
    if (session->opened.map == NULL) {
        tell(session, &text, PHRASE_PLAY_AGAIN, NULL, NULL);
    } else if (map_source != NULL) {
        tell(session, &text, PHRASE_PLAY_AGAIN, "resume --again", map_source);
    }
    if (hunt_leads_on(session->hunt)) {
        tell(session, &text, PHRASE_NEXT_LEVEL, NULL, NULL);
    }
    return arena_keep(hunt_arena(session->hunt), &text);
}

void session_end(struct session *session)
{
    autosave_close(&session->autosave);
    hunt_destroy(session->hunt);
    record_free(&session->opened);
    loaded_world_destroy(session->loaded);
}
