/* A session opens a world, begins one playthrough after another in it, and saves each. */
#include "play/session.h"

#include <errno.h>
#include <string.h>

#include "base/path.h"
#include "deal/dealer.h"
#include "deal/judge.h"
#include "load/world/deal_report.h"
#include "load/world/shipped.h"
#include "saves/save_folder.h"

struct reply session_note(struct session *session, enum command command, struct position place)
{
    struct reply reply = playthrough_note(session->play, command, place);
    if (reply.logged) {
        session_save(session);
    }
    return reply;
}

void session_save(struct session *session)
{
    if (session->play != NULL) {
        autosave_save(&session->autosave, &session->play->record);
    }
}

static void close_playthrough(struct session *session)
{
    session_save(session);
    autosave_close(&session->autosave);
    playthrough_destroy(session->play);
    session->play = NULL;
    session->at_ending = false;
}

/* Closes all that is open but `loaded`, which becomes the session's world. It may be NULL. */
static bool change_world(struct session *session, struct loaded_world *loaded)
{
    close_playthrough(session);
    record_free(&session->opened);
    if (loaded != session->loaded) {
        loaded_world_destroy(session->loaded);
    }
    session->loaded = loaded;
    return loaded != NULL;
}

void session_keep_files(struct session *session)
{
    if (session->request.files == NULL) {
        session->request.files = file_cache_create(&session->arena);
    }
}

bool session_load(struct session *session)
{
    session_keep_files(session);
    return change_world(session, load_world(&session->request, session->diagnostics));
}

/* Makes a record, which was read with its `own` world, a game of the loaded one. Returns the world
 * to play it in. */
static struct loaded_world *join_loaded(struct session *session, struct record *record,
                                        struct loaded_world *own)
{
    struct arena *arena = &session->arena;
    struct loaded_world *loaded = session->loaded;
    if (strcmp(summary_rules(own, "", arena), summary_rules(loaded, "", arena)) == 0) {
        record_move_to(record, loaded);
        loaded_world_destroy(own);
        return loaded;
    }
    own->id = arena_format(arena, "%s", loaded->id);
    return own;
}

static void open_record(struct session *session, struct record record, struct loaded_world *loaded,
                        const char *path, size_t count)
{
    change_world(session, loaded);
    session->opened = record;
    session->map_source = path;
    session_seek(session, count);
}

static bool take_over(struct session *session, const char *path, bool practice, bool joins)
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
        record.practice |= practice;
        loaded = joins ? join_loaded(session, &record, loaded) : loaded;
        open_record(session, record, loaded, path, record.log.letters.length);
        session->autosave = autosave;
        autosave_prepare(&session->autosave, &session->opened, &bytes);
    } else {
        autosave_close(&autosave);
    }
    buffer_free(&bytes);
    return loaded != NULL;
}

bool session_resume(struct session *session, const char *path, bool practice)
{
    return take_over(session, path, practice, false);
}

bool session_go_on(struct session *session, const struct saved_game *game)
{
    return take_over(session, game->about.path, game->practice, true);
}

bool session_show_ending(struct session *session, const struct saved_game *game)
{
    const char *path = game->about.path;
    struct record record;
    struct loaded_world *loaded =
        save_folder_read(&record, session->request.registry, path, session->diagnostics);
    if (loaded != NULL) {
        loaded = join_loaded(session, &record, loaded);
        open_record(session, record, loaded, path, (size_t)record.log.result.commands);
        session->at_ending = true;
    }
    return loaded != NULL;
}

const char *session_file(const struct session *session)
{
    return session->at_ending ? session->map_source : autosave_path(&session->autosave);
}

void session_seek(struct session *session, size_t count)
{
    playthrough_destroy(session->play);
    session->play = playthrough_create(&session->opened, count);
}

bool session_review(struct session *session, const char *path)
{
    struct record record;
    struct loaded_world *loaded =
        save_folder_read(&record, session->request.registry, path, session->diagnostics);
    if (loaded != NULL) {
        open_record(session, record, loaded, path, 0);
    }
    return loaded != NULL;
}

static bool is_todays(const struct playthrough *play)
{
    return play->record.seed.number == seed_daily().number;
}

/* The new playthrough is on the map of `model`, and does the first `count` of its commands. */
static void begin_playthrough(struct session *session, struct record model, size_t count)
{
    const struct playthrough *last = session->play;
    model.started = timestamp_now();
    struct playthrough *play = playthrough_create(&model, count);
    /* The file of --save holds one game: the first in which a move is made. */
    if (last != NULL && last->record.log.tally.steps > 0) {
        session->save_path = NULL;
    }
    close_playthrough(session);
    session->play = play;
    if (session->save_path != NULL || session->for_person ||
        (session->is_daily && is_todays(play))) {
        session->autosave = autosave_for_new(session->save_path, session->diagnostics);
    }
    session->autosave.eager = is_todays(play);
}

struct reply session_do(struct session *session, enum command command)
{
    if (command == COMMAND_QUIT &&
        (session->autosave.diagnostics != NULL || is_todays(session->play))) {
        session_save(session);
        return (struct reply){.command = command};
    }
    struct record *record = &session->play->record;
    struct reply reply = playthrough_do(session->play, command);
    /* A game starts with its first move, so a window that was left idle comes after a game that was
     * played meanwhile. It still belongs to the day on which it was dealt. */
    if (reply_is_move(reply) && record->log.tally.steps == 1) {
        record->started = timestamp_on_day_of(record->started);
        session->autosave.stale = true;
    }
    if (reply.logged) {
        session_save(session);
    }
    return reply;
}

void session_again(struct session *session, size_t count)
{
    const char *caveat = session->play->caveat;
    begin_playthrough(session, session->play->record, count);
    session->play->caveat = caveat;
}

const char *session_missing_pack(const struct session *session)
{
    const char *pack = session->loaded->series;
    return shipped_find(pack) != NULL || path_exists(pack)
               ? NULL
               : utf8_escaped(session->play->arena, path_file_name(pack));
}

/* Starts a playthrough in `loaded`, which becomes the session's world. If there can be no such
 * playthrough, that world is destroyed instead, unless it is the session's already. */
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
        begin_playthrough(session, dealt, 0);
        record_free(&dealt);
        session->play->remark = winnable == ANSWER_UNKNOWN ? "map_unproved" : NULL;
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
    session_keep_files(session);
    struct load_request request = session->request;
    request.level = last->next_level;
    request.or_later = true;
    request.world = last->series;
    request.mention = NOWHERE;
    request.shipped_only =
        last->shipped || (session->opened.map != NULL && shipped_find(last->series) != NULL);
    struct loaded_world *next = load_world(&request, session->diagnostics);
    const struct seed *seed = &session->play->record.seed;
    return next != NULL &&
           deal_in(session, next,
                   next->world.layout == NULL ? seed_of_level(seed, next->level) : *seed);
}

/* The world as it is on a seed's day of the week, or NULL after reporting an error. Its warnings
 * have been told already. */
static struct loaded_world *world_for(struct session *session, struct seed seed)
{
    int weekday = seed_weekday(&seed);
    if (!session->loaded->has_week || session->loaded->weekday == weekday) {
        return session->loaded;
    }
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

bool session_load_weekday(struct session *session, struct seed seed)
{
    struct loaded_world *loaded = world_for(session, seed);
    return loaded != NULL && (loaded == session->loaded || change_world(session, loaded));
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
    struct loaded_world *loaded = world_for(session, chosen);
    return loaded != NULL && deal_in(session, loaded, chosen);
}

void session_end(struct session *session)
{
    change_world(session, NULL);
    arena_free(&session->arena);
    session->request.files = NULL;
}
