/* Coming back. */
#include "play/coming_back.h"

#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "load/world/shipped.h"
#include "play/daily.h"
#include "play/place.h"

/* The game may be from an earlier version of its pack, so it is told where it stands in this one.
 */
static void renumber(struct session *session, const struct place *place)
{
    struct summary game = summary_of(&session->opened, &session->arena);
    const struct level_place *level = place_of_game(place, &game);
    int count = place->levels[0].number > 0 ? place->count : 0;
    session->loaded->level = level != NULL ? level->number : number_min(game.level, count);
    session->loaded->level_count = count;
}

static bool go_on(struct session *session, const struct place *place, const struct past_game *game)
{
    if (!session_go_on(session, game->about.path)) {
        return false;
    }
    renumber(session, place);
    return true;
}

bool coming_back_load_latest(struct session *session)
{
    if (!session_load(session) || session->loaded->shipped) {
        return session->loaded != NULL;
    }
    const struct version *latest =
        past_latest_version(past_load(session, &session->arena, UNHEARD), session->loaded->id);
    if (latest == NULL || strcmp(latest->path, session->loaded->origin) == 0) {
        return true;
    }
    session->request.world = latest->path;
    session->request.or_last = true;
    return session_load(session);
}

bool coming_back_to_world(struct session *session, enum opening opening, const char *seed)
{
    struct load_request *request = &session->request;
    bool picks_level = session->loaded->level > 0 && request->level == 0;
    if (opening == OPEN_AFRESH && !picks_level) {
        return session_deal(session, seed);
    }
    struct seed date = seed_parse(seed != NULL ? seed : "");
    if (seed_day(&date) >= 0 && session->loaded->level == 0 &&
        session->loaded->world.layout == NULL) {
        return daily_open(session, seed_day(&date), &(struct daily){0});
    }
    struct place place = place_in(past_load(session, &session->arena, UNHEARD), *request,
                                  opening == OPEN_ANY_MAP ? NULL : seed, &session->arena);
    const struct past_game *game = place_unfinished(&place, request->level);
    if (opening != OPEN_AFRESH && game != NULL) {
        return go_on(session, &place, game);
    }
    if (picks_level && place.next > 1) {
        request->level = place.next;
        diagnostics_free(session->diagnostics); /* They were about the first level. */
        return session_load(session) && session_deal(session, seed);
    }
    if (!session_deal(session, seed)) {
        return false;
    }
    if (picks_level && place.next == 0) {
        session->hunt->remark = "all_levels_won";
    }
    return true;
}

static struct place place_in_pack(const struct past *past, struct session *session,
                                  const char *seed)
{
    struct load_request request = session->request;
    request.world = session->loaded->series;
    request.shipped_only = shipped_find(request.world) != NULL;
    request.mention = NOWHERE;
    return place_in(past, request, seed, &session->arena);
}

bool coming_back_to_game(struct session *session, const char *path)
{
    const struct past *past = past_load(session, &session->arena, UNHEARD);
    const struct past_game *game = history_find(past->history, path);
    if (!session_resume(session, game != NULL ? game->about.path : path)) {
        return false;
    }
    session->is_daily = game != NULL && game->about.day >= 0;
    if (session->is_daily && game->practice) {
        session->hunt->remark = "practice";
    }
    struct loaded_world *loaded = session->loaded;
    const char *id = game != NULL ? game->about.id : loaded->id;
    const struct version *latest = id != NULL ? past_latest_version(past, id) : NULL;
    if (latest != NULL && loaded->series != NULL) {
        loaded->id = latest->id;
        loaded->series = latest->path;
        struct place place = place_in_pack(past, session, NULL);
        renumber(session, &place);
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
                                     .registry = request->registry};
    struct loaded_world *whole = load_world(request, UNHEARD);
    bool has_week = whole != NULL && whole->has_week;
    loaded_world_destroy(whole);
    return has_week;
}

bool coming_back_to_another(struct session *session)
{
    enum { WEEKS = 520, MOST_TRIES = 20 };
    struct load_request request;
    struct seed dice;
    int day = record_day(&session->hunt->record);
    if (!session->autosaves || day < 0 || !find_week(session, &request, &session->arena) ||
        !seed_random(&dice)) {
        return session_deal(session, NULL);
    }
    const struct past *past = past_load(session, &session->arena, UNHEARD);
    struct random random = {dice.number};
    int64_t last =
        seed_today() - 1 - ((seed_today() - 1 - day) % KEY_WEEKDAYS + KEY_WEEKDAYS) % KEY_WEEKDAYS;
    int64_t other = day;
    for (int i = 0;
         i < MOST_TRIES && (other == day || daily_of(past, session->loaded, other).game != NULL);
         i++) {
        other = last - (int64_t)KEY_WEEKDAYS * random_below(&random, WEEKS);
    }
    session->request = request;
    session->loaded->has_week = true;
    return session_deal(session, seed_of_day(other).text);
}

/* Only a person has a place to come back to. */
bool coming_back_to_next_level(struct session *session)
{
    if (!session_next_level(session)) {
        return false;
    }
    if (session->autosaves) {
        struct place place = place_in_pack(past_load(session, &session->arena, UNHEARD), session,
                                           session->hunt->record.seed.text);
        const struct past_game *game = place_unfinished(&place, session->loaded->level);
        if (game != NULL) {
            go_on(session, &place, game); /* If it cannot be read after all, the new game stands. */
        }
    }
    return true;
}
