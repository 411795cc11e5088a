/* Times. */
#include "saves/timestamp.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/numeral.h"

static struct timestamp timestamp_of(time_t seconds, long microseconds)
{
    struct timestamp timestamp = {{0}};
    struct tm parts = {0};
    gmtime_r(&seconds, &parts);
    size_t length = strftime(timestamp.text, sizeof timestamp.text, "%Y-%m-%dT%H:%M:%S", &parts);
    snprintf(timestamp.text + length, sizeof timestamp.text - length, ".%06dZ", (int)microseconds);
    return timestamp;
}

struct timestamp timestamp_on_day_of(struct timestamp earlier)
{
    struct timestamp now = timestamp_now();
    size_t date = strcspn(earlier.text, "T");
    snprintf(&earlier.text[date], sizeof earlier.text - date, "T23:59:59.999999Z");
    return strcmp(now.text, earlier.text) < 0 ? now : earlier;
}

struct timestamp timestamp_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return timestamp_of(now.tv_sec, now.tv_nsec / 1000);
}

/* Reads the whole of a text in the first of some strptime() formats that fits it. */
static bool parse_as(const char *text, const char *const *formats, struct tm *parts)
{
    for (; *formats != NULL; formats++) {
        *parts = (struct tm){0};
        const char *rest = strptime(text, *formats, parts);
        if (rest != NULL && *rest == '\0') {
            return true;
        }
    }
    return false;
}

/* A YAML or JSON tool that rewrites a record may give its time in any of these forms. */
bool timestamp_parse(const char *text, struct timestamp *timestamp)
{
    static const char *const times[] = {"%Y-%m-%dT%T", "%Y-%m-%dt%T", "%Y-%m-%d %T", NULL};
    static const char *const zones[] = {"",      "Z",     "z",   "+%R", "-%R",
                                        "+%H%M", "-%H%M", "+%H", "-%H", NULL};
    char whole_seconds[sizeof "2026-12-25T10:30:00"];
    snprintf(whole_seconds, sizeof whole_seconds, "%s", text);
    const char *fraction = text + strlen(whole_seconds);
    const char *zone = fraction + strspn(fraction, ".0123456789 ");
    struct tm parts;
    struct tm offset;
    if (!parse_as(whole_seconds, times, &parts) || !parse_as(zone, zones, &offset)) {
        return false;
    }
    int day = parts.tm_mday;
    time_t seconds = timegm(&parts);
    seconds -= (*zone == '-' ? -60L : 60L) * (60 * offset.tm_hour + offset.tm_min);
    int64_t microseconds = 0;
    char digits[sizeof "0.000000"];
    snprintf(digits, sizeof digits, "0%.*s", (int)strspn(fraction, ".0123456789"), fraction);
    bool good = numeral_parse(digits, &microseconds) == NUMERAL_OK && microseconds < NUMERAL_ONE;
    *timestamp = timestamp_of(seconds, (long)microseconds);

    /* timegm() has turned a day such as the 30th of February into one of the next month. */
    return good && parts.tm_mday == day;
}
