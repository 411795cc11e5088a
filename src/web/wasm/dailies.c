/* The dailies, in JSON for the page. */
#include "web/wasm/dailies.h"

#include <string.h>

#include "play/daily.h"
#include "play/scene/say.h"
#include "web/wasm/requests.h"

enum { MOST_DAYS = 31 };

/* The state of each of some days in a row, from the earliest. */
static json_t *describe_days(const struct past *past, const struct loaded_world *loaded,
                             int64_t first, int count)
{
    struct daily days[MOST_DAYS] = {{0}};
    json_t *states = json_array();
    daily_look_back(past, loaded, first + count - 1, days, (size_t)count);
    for (int i = 0; i < count; i++) {
        struct daily day = days[count - 1 - i];
        json_line_append(states,
                         json_pack("{ss ss sb sb}", "date", seed_of_day(first + i).text, "state",
                                   daily_state(day), "late", day.game != NULL && !day.counts, "due",
                                   first + i <= seed_today()));
    }
    return states;
}

/* The 31 days from the `first`, which is a date. */
json_t *serve_calendar(struct page *page)
{
    struct seed first = seed_parse(page_text(page, "first"));
    page->session.request = page_world(page);
    return session_load(&page->session)
               ? describe_days(past_load(&page->session, &page->arena, UNHEARD),
                               page->session.loaded, seed_day(&first), MOST_DAYS)
               : NULL;
}

static json_t *describe_result(struct page *page, struct daily_report report)
{
    const struct hunt *hunt = page->session.hunt;
    const struct past *past = past_load(&page->session, hunt->arena, UNHEARD);
    int64_t monday = report.daily.day + 1 - seed_weekday(&hunt->record.seed);
    return json_pack("{ss si si so}", "share", report.card, "streak", report.streak, "secondsLeft",
                     daily_seconds_left(), "week",
                     describe_days(past, hunt->loaded, monday, KEY_WEEKDAYS));
}

/* In practice, the record that ended the day if it is of another version of the world. The day's
 * own address cannot lead to that one. */
static const char *find_other_version(struct page *page, int day)
{
    const struct hunt *hunt = page->session.hunt;
    if (!hunt->record.practice || hunt->loaded->shipped) {
        return NULL;
    }
    struct daily daily =
        daily_of(past_load(&page->session, hunt->arena, UNHEARD), hunt->loaded, day);
    const char *rules = summary_rules(hunt->loaded, NULL, hunt->arena);
    return daily.over && strcmp(daily.game->about.rules, rules) != 0 ? daily.game->about.path
                                                                     : NULL;
}

json_t *describe_daily(struct page *page, struct scene scene, struct daily_report report)
{
    const struct hunt *hunt = scene.hunt;
    int day = record_day(&hunt->record);
    if (day < 0) {
        return NULL;
    }
    bool decided = report.daily.over;
    bool begun = hunt->record.log.tally.steps > 0;
    bool tells = day < seed_today() && scene.detail == DETAIL_OPENING && begun;
    const char *earlier = tells ? say(hunt, "daily_earlier", NULL) : "";
    return json_pack("{so sb ss? so?}", "words", json_line_words(decided ? report.words : earlier),
                     "past", day < seed_today(), "elsewhere", find_other_version(page, day),
                     "result", decided ? describe_result(page, report) : NULL);
}
