/* The daily hunt. */
#include "play/place.h"

#include <string.h>

#include "play/say.h"

struct load_request daily_request(const struct land_type *registry)
{
    return (struct load_request){"dig", .shipped_only = true, .registry = registry};
}

/* A day's map played on another day is no daily. */
static const struct past_game *game_of(const struct history *history, uint32_t rules, int64_t day)
{
    struct seed date = seed_of_day(day);
    for (size_t i = history->game_count; i-- > 0;) {
        const struct past_game *game = &history->games[i];
        if (game->rules == rules && strcmp(game->seed, date.text) == 0 &&
            strncmp(game->started.text, date.text, strlen(date.text)) == 0) {
            return game;
        }
    }
    return NULL;
}

struct daily daily_of(const struct history *history, const struct loaded_world *dig, int64_t now)
{
    uint32_t rules = fingerprint_of_rules(&dig->world, 0);
    int64_t day = now / SEED_SECONDS_IN_DAY;
    struct daily daily = {game_of(history, rules, day), 0,
                          (int)(SEED_SECONDS_IN_DAY - now % SEED_SECONDS_IN_DAY)};
    day -= daily.game == NULL || daily.game->result.outcome == GAME_PLAYING;
    for (const struct past_game *game = game_of(history, rules, day);
         game != NULL && game->result.outcome == GAME_WON; game = game_of(history, rules, --day)) {
        daily.streak++;
    }
    return daily;
}

bool daily_find(struct daily *daily, const struct land_type *registry, int64_t now,
                struct arena *arena, struct diagnostics *diagnostics)
{
    struct load_request request = daily_request(registry);
    struct loaded_world *dig = load_world(&request, diagnostics);
    if (dig == NULL) {
        return false;
    }
    struct history history = history_load(registry, arena, diagnostics);
    *daily = daily_of(&history, dig, now);
    loaded_world_destroy(dig);
    return diagnostics->errors == 0;
}

bool daily_open(struct daily daily, struct session *session, int64_t now)
{
    session->request = daily_request(session->request.registry);
    session->autosaves = true;
    if (daily.game != NULL) {
        return session_resume(session, daily.game->path);
    }
    return session_load(session) &&
           session_deal(session, seed_of_day(now / SEED_SECONDS_IN_DAY).text);
}

const char *daily_say_share(const struct hunt *hunt)
{
    const struct command_log *log = &hunt->record.log;
    const char *won = insight_first_slip(hunt->insight) > 0 ? "share_lucky" : "share_sure";
    const char *result = say(hunt, hunt_is_lost(hunt) ? "share_lost" : won, NULL);
    return say(hunt, "share", WITH(result, numeral(log->hints).text, numeral(log->undos).text));
}

const char *daily_say(const struct hunt *hunt, struct daily daily)
{
    int minutes = (daily.seconds_left + 59) / 60;
    struct buffer text = {0};
    say_line(hunt, &text, hunt_is_lost(hunt) ? "daily_lost" : "daily_won", NULL);
    say_line(
        hunt, &text, "daily_streak",
        WITH(numeral(daily.streak).text, numeral(minutes / 60).text, numeral(minutes % 60).text));
    say_line(hunt, &text, "daily_share", WITH(daily_say_share(hunt)));
    return arena_keep(hunt->arena, &text);
}
