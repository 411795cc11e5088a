/* A sitting. */
#include "play/session.h"

#include <errno.h>
#include <string.h>

#include "base/path.h"
#include "deal/draw.h"
#include "play/say.h"
#include "saves/record.h"

static void close_game(struct session *session)
{
    autosave_close(&session->autosave);
    hunt_destroy(session->hunt);
    session->hunt = NULL;
    record_free(&session->opened);
    session->opened = (struct record){0};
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
    struct record_result result;
    struct loaded_world *loaded = NULL;
    if (autosave_take_over(&autosave, path, &bytes, session->diagnostics)) {
        loaded = record_read(&record, &result, session->request.registry, path, &bytes,
                             session->diagnostics);
    }
    if (loaded != NULL) {
        close_game(session);
        session->loaded = loaded;
        session->opened = record;
        session->autosave = autosave;
        session->map_source = path;
        session_seek(session, record.log.count);
        autosave_prepare(&session->autosave, &session->opened, &bytes);
    } else {
        autosave_close(&autosave);
    }
    buffer_free(&bytes);
    return loaded != NULL;
}

void session_seek(struct session *session, size_t count)
{
    hunt_destroy(session->hunt);
    session->hunt = hunt_create(&session->opened, count);
}

bool session_review(struct session *session, const char *path)
{
    struct record_result result;
    close_game(session);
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
    return hunt->record.seed.number == seed_daily().number;
}

static void begin_hunt(struct session *session, const struct seed *seed, const struct map *map)
{
    struct record record = {session->loaded, *seed, timestamp_now(), .map = map_copy(map)};
    const struct hunt *last = session->hunt;
    /* The file of --save holds one game: the first in which a move is made. */
    if (last != NULL && command_log_steps(&last->record.log) > 0) {
        session->save_path = NULL;
    }
    autosave_close(&session->autosave);
    if (session->save_path != NULL || session->autosaves ||
        (session->is_daily && seed->number == seed_daily().number)) {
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
        autosave_restore(&session->autosave, &session->hunt->record);
        return (struct reply){.command = command};
    }
    struct record *record = &session->hunt->record;
    struct reply reply = hunt_do(session->hunt, command);
    /* A game starts with its first move, so a window that was left idle comes after a game that was
     * played meanwhile. It still belongs to the day on which it was dealt. */
    if (reply_is_move(reply) && command_log_steps(&record->log) == 1) {
        record->started = timestamp_on_day_of(record->started);
        autosave_rewrite(&session->autosave, record);
    } else if (reply.logged) {
        autosave_save(&session->autosave, record);
    }
    return reply;
}

void session_again(struct session *session)
{
    begin_hunt(session, &session->hunt->record.seed, session->hunt->record.map);
}

const char *session_missing_pack(const struct session *session)
{
    const char *pack = session->loaded->series;
    return shipped_find(pack) != NULL || path_exists(pack)
               ? NULL
               : utf8_escaped(session->hunt->arena, path_file_name(pack));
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
    bool dealt = session_deal(session, session->hunt->record.seed.text);
    if (dealt) {
        record_free(&session->opened);
    }
    session->loaded = dealt ? next : last;
    loaded_world_destroy(dealt ? last : next);
    return dealt;
}

void session_advise(struct diagnostics *diagnostics, const struct world *world, int reached)
{
    if (world != NULL && world->fair) {
        report_help(diagnostics, "raise player.max_energy, make barriers rarer, or give the sites "
                                 "and clues a count in place of a weight");
    } else if (world == NULL || world->shortest == 0) {
        report_help(diagnostics, "raise player.energy, make costly lands and barriers rarer, or "
                                 "bring the ruins nearer with max_distance");
    } else if (reached == 0) {
        report_help(diagnostics,
                    "look over the counts and the energy, or use fewer things or cells");
    } else if (reached > world->shortest) {
        report_help(diagnostics, "raise map.shortest to about %d, or leave less to do", reached);
    } else {
        report_help(diagnostics,
                    "lower map.shortest to about %d, or add barriers, things or energy", reached);
    }
}

bool session_judge_deal(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                        struct deal deal)
{
    const struct world *world = &loaded->world;
    struct location location = location_of_world(loaded);
    if (deal.crowded) {
        report_warning(diagnostics, location, "this map has too few free cells for all its things");
        report_help(diagnostics, "lower their counts, or widen their 'keeps_to'");
        return true;
    }
    if (deal.hopeless && world->fair) {
        report_error(diagnostics, location, "none of the %d maps drawn was fair", deal.draws);
    } else if (deal.hopeless && world->shortest > 0) {
        report_warning(diagnostics, location, "no route was found on this map");
    } else if (deal.hopeless) {
        report_warning(diagnostics, location,
                       "none of the %d maps drawn was winnable, so this is the first of them",
                       deal.draws);
    } else if (deal.shortest != world->shortest) {
        report_warning(diagnostics, location,
                       "this puzzle's shortest route is %d moves, and not %d", deal.shortest,
                       world->shortest);
    } else {
        return true;
    }
    session_advise(diagnostics, world, deal.shortest);
    return !deal.hopeless || !world->fair;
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
    dealer_watch(dealer, session->watch);
    struct deal deal = dealer_deal(dealer, chosen.number);
    if (session->watch != NULL) {
        session->watch(100);
    }
    bool playable = session_judge_deal(session->diagnostics, session->loaded, deal);
    if (playable) {
        begin_hunt(session, &chosen, deal.map);
        session->map_source = NULL;
    }
    dealer_destroy(dealer);
    return playable;
}

/* The flags that deal the hunt's map from the session's world, or the `next` level's. */
static const char *world_flags(const struct session *session, bool next)
{
    const struct load_request *request = &session->request;
    const struct loaded_world *loaded = session->loaded;
    struct arena *arena = session->hunt->arena;
    struct buffer flags = {0};
    buffer_format(&flags, "--world %s", shell_word(arena, next ? loaded->series : loaded->origin));
    if (loaded->level > 0) {
        buffer_format(&flags, " --level %d", loaded->level + next);
    }
    if (request->width > 0) {
        buffer_format(&flags, " --size %dx%d", request->width, request->height);
    }
    for (int i = 0; i < request->override_count; i++) {
        buffer_format(&flags, " --set %s", shell_word(arena, request->overrides[i]));
    }
    if (!next) {
        buffer_format(&flags, " --seed %s", shell_word(arena, session->hunt->record.seed.text));
    }
    return arena_keep(arena, &flags);
}

/* A line with a phrase about the command `program words path`. The path may be NULL. */
static const char *say_command(const struct session *session, const char *phrase, const char *words,
                               const char *path)
{
    struct arena *arena = session->hunt->arena;
    const char *command = arena_format(arena, "%s %s%s", shell_word(arena, session->program), words,
                                       session->face_flags);
    if (path != NULL) {
        command = arena_format(arena, "%s %s%s", command, path[0] == '-' ? "./" : "",
                               shell_word(arena, path));
    }
    return arena_format(arena, "%s\n", say(session->hunt, phrase, WITH(command)));
}

const char *session_say_unfinished(struct session *session)
{
    const char *path = session->unfinished;
    session->unfinished = NULL;
    return path != NULL ? say_command(session, "unfinished", "resume", path) : "";
}

const char *session_say_commands(const struct session *session)
{
    struct buffer text = {0};
    const struct autosave *autosave = &session->autosave;
    const char *saved = autosave_path(autosave);
    const char *map_source = saved != NULL ? saved : session->map_source;
    if (saved != NULL && !hunt_is_over(session->hunt)) {
        /* A game just played in the save folder is the one that a bare `resume` finds. */
        buffer_add(&text, say_command(session, "saved", "resume",
                                      autosave->in_save_folder ? NULL : saved));
    }
    if (session->opened.map == NULL) {
        buffer_add(&text, say_command(session, "play_again", world_flags(session, false), NULL));
    } else if (map_source != NULL) {
        buffer_add(&text, say_command(session, "play_again", "resume --again", map_source));
    }
    if (hunt_leads_on(session->hunt) && session_missing_pack(session) != NULL) {
        say_line(session->hunt, &text, "needs_pack", WITH(session_missing_pack(session)));
    } else if (hunt_leads_on(session->hunt)) {
        buffer_add(&text, say_command(session, "next_level", world_flags(session, true), NULL));
    }
    return arena_keep(session->hunt->arena, &text);
}

void session_end(struct session *session)
{
    close_game(session);
    arena_free(&session->arena);
}
