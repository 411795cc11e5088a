/* A sitting. */
#include "play/session.h"

#include <errno.h>
#include <string.h>

#include "base/path.h"
#include "deal/dealer.h"
#include "deal/judge.h"
#include "load/world/deal_report.h"
#include "load/world/shipped.h"
#include "saves/save_folder.h"

static void close_game(struct session *session)
{
    autosave_close(&session->autosave);
    hunt_destroy(session->hunt);
    session->hunt = NULL;
    record_free(&session->opened);
    loaded_world_destroy(session->loaded);
}

bool session_load(struct session *session)
{
    close_game(session);
    session->loaded = load_world(&session->request, session->diagnostics);
    return session->loaded != NULL;
}

bool session_resume(struct session *session, const char *path)
{
    struct buffer bytes = {0};
    struct autosave autosave;
    struct record record;
    struct loaded_world *loaded = NULL;
    if (autosave_take_over(&autosave, path, &bytes, session->diagnostics)) {
        loaded =
            record_read(&record, session->request.registry, path, &bytes, session->diagnostics);
    }
    if (loaded != NULL) {
        close_game(session);
        session->loaded = loaded;
        session->opened = record;
        session->autosave = autosave;
        session->map_source = path;
        session_seek(session, record.log.letters.length);
        autosave_prepare(&session->autosave, &session->opened, &bytes);
    } else {
        autosave_close(&autosave);
    }
    buffer_free(&bytes);
    return loaded != NULL;
}

bool session_go_on(struct session *session, const char *path)
{
    const struct loaded_world *loaded = session->loaded;
    const char *id = arena_format(&session->arena, "%s", loaded->id);
    const char *series =
        loaded->series != NULL ? arena_format(&session->arena, "%s", loaded->series) : NULL;
    if (!session_resume(session, path)) {
        return false;
    }
    session->loaded->id = id;
    session->loaded->series = series;
    return true;
}

void session_seek(struct session *session, size_t count)
{
    hunt_destroy(session->hunt);
    session->hunt = hunt_create(&session->opened, count);
}

bool session_review(struct session *session, const char *path)
{
    close_game(session);
    session->loaded =
        save_folder_read(&session->opened, session->request.registry, path, session->diagnostics);
    if (session->loaded != NULL) {
        session->map_source = path;
        session_seek(session, 0);
    }
    return session->loaded != NULL;
}

static bool is_todays(const struct hunt *hunt)
{
    return hunt->record.seed.number == seed_daily().number;
}

/* The new hunt is on the map of `model`, and does the first `count` of its commands. */
static void begin_hunt(struct session *session, struct record model, size_t count)
{
    struct hunt *last = session->hunt;
    model.started = timestamp_now();
    session->hunt = hunt_create(&model, count);
    /* The file of --save holds one game: the first in which a move is made. */
    if (last != NULL && last->record.log.tally.steps > 0) {
        session->save_path = NULL;
    }
    autosave_close(&session->autosave);
    if (session->save_path != NULL || session->autosaves ||
        (session->is_daily && is_todays(session->hunt))) {
        session->autosave = autosave_for_new(session->save_path, session->diagnostics);
    }
    session->autosave.eager = is_todays(session->hunt);
    hunt_destroy(last);
}

struct reply session_do(struct session *session, enum command command)
{
    if (command == COMMAND_QUIT &&
        (session->autosave.diagnostics != NULL || is_todays(session->hunt))) {
        autosave_restore(&session->autosave, &session->hunt->record);
        return (struct reply){.command = command};
    }
    struct record *record = &session->hunt->record;
    struct reply reply = hunt_do(session->hunt, command);
    /* A game starts with its first move, so a window that was left idle comes after a game that was
     * played meanwhile. It still belongs to the day on which it was dealt. */
    if (reply_is_move(reply) && record->log.tally.steps == 1) {
        record->started = timestamp_on_day_of(record->started);
        autosave_rewrite(&session->autosave, record);
    } else if (reply.logged) {
        autosave_save(&session->autosave, record);
    }
    return reply;
}

void session_again(struct session *session, size_t count)
{
    begin_hunt(session, session->hunt->record, count);
}

const char *session_missing_pack(const struct session *session)
{
    const char *pack = session->loaded->series;
    return shipped_find(pack) != NULL || path_exists(pack)
               ? NULL
               : utf8_escaped(session->hunt->arena, path_file_name(pack));
}

/* Starts a hunt in `loaded`, which becomes the session's world. If there can be no such hunt, that
 * world is destroyed instead, unless it is the session's already. */
static bool deal_in(struct session *session, struct loaded_world *loaded, struct seed seed)
{
    struct dealer *dealer = dealer_create(&loaded->world);
    dealer_watch(dealer, session->watch);
    struct deal deal = dealer_deal(dealer, seed.number);
    if (session->watch != NULL) {
        session->watch(100);
    }
    enum answer winnable = judge_deal(deal);
    bool playable = deal_report(session->diagnostics, loaded, deal, winnable);
    if (playable) {
        struct record dealt = {loaded, seed, .map = map_copy(deal.map)};
        begin_hunt(session, dealt, 0);
        record_free(&dealt);
        session->hunt->remark = winnable == ANSWER_UNKNOWN ? "map_unproved" : NULL;
        session->map_source = NULL;
    }
    dealer_destroy(dealer);
    if (loaded != session->loaded && playable) {
        record_free(&session->opened);
        loaded_world_destroy(session->loaded);
        session->loaded = loaded;
    } else if (loaded != session->loaded) {
        loaded_world_destroy(loaded);
    }
    return playable;
}

bool session_next_level(struct session *session)
{
    const struct loaded_world *last = session->loaded;
    struct load_request request = session->request;
    request.level = last->level + 1;
    request.world = last->series;
    request.mention = NOWHERE;
    request.shipped_only =
        last->shipped || (session->opened.map != NULL && shipped_find(last->series) != NULL);
    struct loaded_world *next = load_world(&request, session->diagnostics);
    const struct seed *seed = &session->hunt->record.seed;
    return next != NULL &&
           deal_in(session, next,
                   next->world.layout == NULL ? seed_of_level(seed, next->level) : *seed);
}

/* The world as it is on a day of the week, or NULL after reporting an error. Its warnings have been
 * told already. */
static struct loaded_world *load_weekday(struct session *session, int weekday)
{
    bool errors_only = session->diagnostics->errors_only;
    session->request.weekday = weekday;
    session->diagnostics->errors_only = true;
    struct loaded_world *loaded = load_world(&session->request, session->diagnostics);
    session->diagnostics->errors_only = errors_only;
    if (loaded != NULL && session->loaded->series != NULL) {
        loaded->series = loaded->origin;
    }
    return loaded;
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
    struct loaded_world *loaded = session->loaded;
    if (loaded->has_week && loaded->weekday != seed_weekday(&chosen)) {
        loaded = load_weekday(session, seed_weekday(&chosen));
    }
    return loaded != NULL && deal_in(session, loaded, chosen);
}

void session_end(struct session *session)
{
    close_game(session);
    arena_free(&session->arena);
}
