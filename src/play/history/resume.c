/* Choosing the game that a person gets who opens a world, a saved game or the next level. */
#include "play/history/resume.h"

#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "load/world/shipped.h"
#include "play/history/daily.h"
#include "play/history/progress.h"

static bool has_played_map(const struct history *history, const struct playthrough *play)
{
    const char *map = summary_map(&play->loaded->world, play->record.map, play->arena);
    for (size_t i = 0; i < history->games.count; i++) {
        const struct summary *game = &history->games.items[i].about;
        if (game->result.tally.steps > 0 && strcmp(game->map, map) == 0) {
            return true;
        }
    }
    return false;
}

void resume_mark_practice(struct session *session)
{
    struct playthrough *play = session->play;
    int day = record_day(&play->record);
    play->record.practice = false;
    if (session->autosave.diagnostics != NULL && (day >= 0 || !play->loaded->puzzle)) {
        const struct history *history = history_load(session, play->arena, UNHEARD);
        play->record.practice =
            day >= 0 ? daily_of(history, play->loaded, day).over : has_played_map(history, play);
    }
}

/* A random map of a dealt world is a new one, so no earlier game need be looked for. */
static bool begin(struct session *session, const char *seed)
{
    if (!session_deal(session, seed)) {
        return false;
    }
    if (seed != NULL || session->loaded->world.layout != NULL) {
        resume_mark_practice(session);
    }
    return true;
}

static bool load_level(struct session *session, int level)
{
    if (level == session->loaded->level) {
        return true;
    }
    session->request.level = level;
    diagnostics_drop_level(session->diagnostics, session->loaded->level);
    return session_load(session);
}

bool resume_world(struct session *session, enum opening opening, const char *seed)
{
    bool picks_level = session->loaded->level > 0 && session->request.level == 0;
    if (opening == OPEN_AFRESH && !picks_level) {
        return begin(session, seed);
    }
    struct seed given = seed_parse(seed != NULL ? seed : "");
    if (seed_day(&given) >= 0 && session->loaded->level == 0 &&
        session->loaded->world.layout == NULL) {
        return daily_open(session, seed_day(&given), &(struct daily){0});
    }
    const struct history *history = history_load(session, &session->arena, UNHEARD);
    const char *map = opening == OPEN_ANY_MAP ? NULL : seed;
    if (!picks_level) {
        const struct saved_game *game =
            progress_unfinished_in(history, session->request, map, &session->arena);
        return game != NULL ? session_go_on(session, game) : begin(session, seed);
    }
    struct progress progress = progress_in(history, session->request, map, &session->arena);
    const struct level_progress *unfinished = progress_unfinished(&progress);
    if (opening != OPEN_AFRESH && unfinished != NULL) {
        return load_level(session, unfinished->number) &&
               session_go_on(session, unfinished->latest);
    }
    if (progress.next > 1) {
        struct seed onward = seed_of_level(&given, progress.next);
        return load_level(session, progress.next) &&
               begin(session,
                     seed != NULL && session->loaded->world.layout == NULL ? onward.text : seed);
    }
    if (!begin(session, seed)) {
        return false;
    }
    if (progress.next == 0) {
        session->play->remark = "all_levels_won";
    }
    return true;
}

static struct load_request request_for(const struct session *session, const char *pack)
{
    struct load_request request = session->request;
    request.world = pack;
    request.shipped_only = shipped_find(pack) != NULL;
    request.level = session->loaded->level;
    request.mention = NOWHERE;
    return request;
}

/* A pack may have been edited since a game of it was saved. So the game is told where it stands in
 * its own pack now, and whether the pack in the menu still has its level. */
static void find_level_again(struct session *session, const struct history *history)
{
    struct loaded_world *loaded = session->loaded;
    struct summary game = summary_of(&session->opened, &session->arena);
    struct version own = history_version_of(history, loaded, &session->arena);
    struct progress progress =
        progress_open(history, request_for(session, own.path), &session->arena);
    const struct level_progress *level = progress_level_of(&progress, &game);
    if (progress.title != NULL) {
        loaded->level_count = progress.is_pack ? progress.count : 0;
        loaded->level = level != NULL ? level->number : number_min(game.level, loaded->level_count);
        loaded->next_level = level != NULL                         ? level->next
                             : loaded->level < loaded->level_count ? loaded->level + 1
                                                                   : 0;
        loaded->shown_name = loaded_world_show_name(&session->arena, progress.title, loaded->name);
    }
    struct version card = history_card_of(history, own);
    if (strcmp(card.path, own.path) != 0) {
        progress = progress_open(history, request_for(session, card.path), &session->arena);
        level = progress_level_of(&progress, &game);
    }
    if (progress.title != NULL && (level == NULL || strcmp(level->rules, game.rules) != 0)) {
        session->play->caveat = "older_version";
    }
}

bool resume_game(struct session *session, const char *path)
{
    session_keep_files(session);
    const struct history *history = history_load(session, &session->arena, UNHEARD);
    const struct saved_game *game = games_find(history->games, path);
    if (!session_resume(session, game != NULL ? game->about.path : path,
                        game != NULL && game->practice)) {
        return false;
    }
    session->is_daily = game != NULL && game->about.day >= 0;
    if (session->loaded->level > 0 && session->loaded->series != NULL) {
        find_level_again(session, history);
    }
    return true;
}

/* A saved game holds only its own day's rules, so the week is asked of the world that it came from.
 */
static bool find_week(const struct session *session, struct load_request *request,
                      struct arena *arena)
{
    const struct loaded_world *loaded = session->loaded;
    const char *world = loaded->series != NULL ? loaded->series : loaded->id;
    *request = session->request;
    if (session->opened.map == NULL || world == NULL) {
        return loaded->has_week;
    }
    *request = (struct load_request){arena_format(arena, "%s", world), loaded->series == NULL,
                                     .registry = request->registry, .files = request->files};
    struct loaded_world *whole = load_world(request, UNHEARD);
    bool has_week = whole != NULL && whole->has_week;
    loaded_world_destroy(whole);
    return has_week;
}

bool resume_on_another_map(struct session *session)
{
    enum { WEEKS = DAILY_FIRST_DAY / KEY_WEEKDAYS, MOST_TRIES = 20 };
    struct load_request request;
    struct seed dice;
    int day = record_day(&session->play->record);
    if (!session->for_person || day < 0 || !find_week(session, &request, &session->arena) ||
        !seed_random(&dice)) {
        return session_deal(session, NULL);
    }
    const struct history *history = history_load(session, &session->arena, UNHEARD);
    struct random random = {dice.number};
    int64_t other = day;
    for (int i = 0;
         i < MOST_TRIES && (other == day || daily_of(history, session->loaded, other).game != NULL);
         i++) {
        other = day % KEY_WEEKDAYS + (int64_t)KEY_WEEKDAYS * random_below(&random, WEEKS);
    }
    session->request = request;
    session->loaded->has_week = true;
    return session_deal(session, seed_of_day(other).text);
}

/* Only a person resumes an unfinished game. A script always gets a new one. */
bool resume_next_level(struct session *session)
{
    if (!session_next_level(session)) {
        return false;
    }
    if (session->for_person) {
        const struct saved_game *game =
            progress_unfinished_in(history_load(session, &session->arena, UNHEARD),
                                   request_for(session, session->loaded->series),
                                   session->play->record.seed.text, &session->arena);
        /* If that cannot be read after all, the new game stands. */
        if (game == NULL || !session_go_on(session, game)) {
            resume_mark_practice(session);
        }
    }
    return true;
}
