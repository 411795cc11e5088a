/* The dailies, in JSON for the page. */
#include "web/wasm/dailies.h"

#include <string.h>

#include "play/history/daily.h"
#include "play/scene/say.h"
#include "web/wasm/requests.h"

enum { MOST_DAYS = 37 }; /* a month, and the days of its first week that come before it */

/* The state of each of some days in a row, from the earliest. Only with a session to `judge` by
 * does it tell which were perfect. */
static json_t *describe_days(const struct history *history, const struct loaded_world *loaded,
                             int64_t first, int count, const struct session *judge)
{
    struct daily days[MOST_DAYS] = {{0}};
    json_t *states = json_array();
    daily_look_back(history, loaded, first + count - 1, days, (size_t)count);
    for (int i = 0; i < count; i++) {
        struct daily day = days[count - 1 - i];
        json_line_append(states,
                         json_pack("{ss ss sb sb sb}", "date", seed_of_day(first + i).text, "state",
                                   daily_state(day), "late", day.game != NULL && !day.counts, "due",
                                   first + i <= seed_today(), "perfect",
                                   judge != NULL && daily_is_perfect(judge, day)));
    }
    return states;
}

/* The days of a calendar, from the `first`, which is a date. */
json_t *serve_calendar(struct page *page)
{
    struct seed first = seed_parse(page_text(page, "first"));
    page->session.request = page_world(page);
    return session_load(&page->session)
               ? describe_days(history_load(&page->session, &page->arena, UNHEARD),
                               page->session.loaded, seed_day(&first), MOST_DAYS, &page->session)
               : NULL;
}

static json_t *describe_result(struct page *page, struct daily_report report)
{
    const struct playthrough *play = page->session.play;
    const struct history *history = history_load(&page->session, play->arena, UNHEARD);
    int64_t monday = report.daily.day + 1 - seed_weekday(&play->record.seed);
    return json_pack("{ss si si so}", "share", report.card, "streak", report.streak, "secondsLeft",
                     daily_seconds_left(), "week",
                     describe_days(history, play->loaded, monday, KEY_WEEKDAYS, NULL));
}

/* In practice, the record that ended the day if it is of another version of the world. The day's
 * own address cannot lead to that one. */
static const char *find_other_version(struct page *page, int day)
{
    const struct playthrough *play = page->session.play;
    if (!play->record.practice || play->loaded->shipped) {
        return NULL;
    }
    struct daily daily =
        daily_of(history_load(&page->session, play->arena, UNHEARD), play->loaded, day);
    const char *rules = summary_rules(play->loaded, NULL, play->arena);
    return daily.over && strcmp(daily.game->about.rules, rules) != 0 ? daily.game->about.path
                                                                     : NULL;
}

json_t *describe_daily(struct page *page, struct scene scene, struct daily_report report)
{
    const struct playthrough *play = scene.play;
    int day = record_day(&play->record);
    if (day < DAILY_FIRST_DAY) {
        return NULL;
    }
    bool decided = report.daily.over;
    bool begun = play->record.log.tally.steps > 0;
    bool tells = day < seed_today() && scene.detail == DETAIL_OPENING && begun;
    const char *earlier = tells ? say(play, "daily_earlier", NULL) : "";
    return json_pack("{so sb ss? so?}", "words", json_line_words(decided ? report.words : earlier),
                     "past", day < seed_today(), "elsewhere", find_other_version(page, day),
                     "result", decided ? describe_result(page, report) : NULL);
}
