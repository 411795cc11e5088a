/* The daily hunts. */
#include "play/daily.h"

#include <string.h>
#include <time.h>

#include "base/numeral.h"
#include "play/place.h"
#include "play/scene/say.h"
#include "saves/fingerprint.h"

int daily_seconds_left(void)
{
    return (int)(SEED_SECONDS_IN_DAY - time(NULL) % SEED_SECONDS_IN_DAY);
}

static bool is_of_day(const struct past_game *game, int64_t first, int64_t last)
{
    return strcmp(game->started.text, seed_of_day(first).text) > 0 &&
           strcmp(game->started.text, seed_of_day(last + 1).text) < 0;
}

/* Takes in a day's games, from the earliest. Its map is no daily if it is first played on another
 * day, though a puzzle that was begun may be tried again on the next. A game with only hints in it
 * gives way to the next, but the hints still count. */
static struct daily follow_day(const struct history *history, uint32_t rules, int64_t day)
{
    struct seed date = seed_of_day(day);
    struct daily daily = {.day = day};
    for (size_t i = history->game_count; i-- > 0;) {
        const struct past_game *game = &history->games[i];
        const struct past_game *last = daily.game;
        if (game->rules != rules || strcmp(game->seed, date.text) != 0) {
            continue;
        }
        bool retries = last != NULL && last->moved;
        bool may_follow = retries ? last->puzzle && !daily.over && is_of_day(game, day, day + 1)
                                  : is_of_day(game, day, day);
        if (may_follow) {
            daily.game = game;
            daily.over = game->puzzle ? game->result.outcome == GAME_WON
                                      : game->result.status != GAME_PLAYING;
            daily.hints += game->hints;
            daily.undos += game->undos;
            daily.restarts += retries;
        }
    }
    return daily;
}

static bool is_won(struct daily daily)
{
    return daily.game != NULL && daily.game->result.outcome == GAME_WON;
}

struct daily daily_of(const struct history *history, const struct loaded_world *loaded, int64_t day)
{
    uint32_t rules = fingerprint_of_rules(&loaded->world, 0);
    struct daily daily = follow_day(history, rules, day);
    struct daily last = follow_day(history, rules, seed_today());
    bool lost =
        last.game != NULL && !last.game->puzzle && last.game->result.outcome != GAME_PLAYING;
    if (!is_won(last) && !lost) {
        last = follow_day(history, rules, last.day - 1);
    }
    for (; is_won(last); last = follow_day(history, rules, last.day - 1)) {
        daily.streak++;
    }
    return daily;
}

struct daily daily_recall(struct session *session, int64_t day)
{
    const struct history *history =
        history_load_quietly(session->request.registry, &session->arena);
    struct daily daily = daily_of(history, session->loaded, day);
    daily.over = daily.over && session_review(session, daily.game->path);
    if (daily.over) {
        session_seek(session, session->opened.log.count);
    }
    return daily;
}

bool daily_open(struct session *session, struct daily *daily)
{
    struct diagnostics *diagnostics = session->diagnostics;
    session->is_daily = true;
    if (!session_load(session)) {
        return false;
    }
    if (session->loaded->world.layout != NULL) {
        report_error(diagnostics, location_of_world(session->loaded),
                     "this world's map is drawn, so it would be the same every day");
        report_help(diagnostics, "name a world whose maps are dealt, such as " DAILY_WORLD);
        return false;
    }
    /* The record then tells where the world is, so that the menu can offer its daily again. */
    if (!session->loaded->shipped) {
        session->loaded->series = session->loaded->origin;
    }
    struct history history = history_load(session->request.registry, &session->arena, diagnostics);
    if (diagnostics->errors > 0) {
        return false;
    }
    *daily = daily_of(&history, session->loaded, seed_today());
    if (daily->game == NULL) {
        return session_deal(session, seed_of_day(daily->day).text);
    }
    if (!daily->over || !append_file_is_busy(daily->game->path)) {
        return session_resume(session, daily->game->path);
    }
    /* Its ending is still shown in another window, so here it is only read. */
    return daily_recall(session, daily->day).over;
}

struct daily daily_of_hunt(const struct session *session, struct arena *arena)
{
    const char *path = autosave_path(&session->autosave);
    int64_t day = seed_day(&session->hunt->record.seed);
    struct daily daily = {.game = NULL};
    if (path != NULL && day >= 0 && hunt_is_over(session->hunt) &&
        session->loaded->world.layout == NULL) {
        daily =
            daily_of(history_load_quietly(session->request.registry, arena), session->loaded, day);
    }
    return daily.game != NULL && strcmp(daily.game->path, path) == 0 ? daily : (struct daily){0};
}

const char *daily_say_share(const struct hunt *hunt, struct daily daily)
{
    struct numeral hints = numeral(daily.hints);
    struct numeral undos = numeral(daily.undos);
    if (hunt->loaded->puzzle) {
        const struct solution *shortest = &hunt_review(hunt)->shortest;
        return say(hunt, "share_puzzle",
                   WITH(shortest->optimal ? numeral(shortest->route.length).text : "?", hints.text,
                        undos.text, numeral(daily.restarts).text));
    }
    const char *result = hunt_is_lost(hunt) ? "share_lost" : "share_won";
    if (hunt->loaded->world.fair && !hunt_is_lost(hunt)) {
        result = insight_is_flawless(hunt->insight) ? "share_sure" : "share_lucky";
    }
    const char *line = say(hunt, "share", WITH(say(hunt, result, NULL), hints.text, undos.text));
    /* The line of the usual daily does not name its world. */
    return place_is_shipped(hunt->loaded, DAILY_WORLD, false)
               ? line
               : say(hunt, "share_world", WITH(line));
}

const char *daily_say(const struct hunt *hunt, struct daily daily)
{
    int minutes = (daily_seconds_left() + 59) / 60;
    struct buffer text = {0};
    if (daily.day != seed_today()) {
        say_line(hunt, &text, "daily_past", NULL);
    } else {
        say_line(hunt, &text, hunt_is_lost(hunt) ? "daily_lost" : "daily_won", NULL);
        say_line(hunt, &text, "daily_streak",
                 WITH(numeral(daily.streak).text, numeral(minutes / 60).text,
                      numeral(minutes % 60).text));
    }
    return arena_keep(hunt->arena, &text);
}
