/* Reading and writing the time at which a game was started. */
#include "saves/timestamp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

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

bool timestamp_parse(const char *text, struct timestamp *timestamp)
{
    enum { DECIMALS = 6 };
    struct tm parts = {0};
    const char *rest = strptime(text, strchr(text, 'T') ? "%Y-%m-%dT%T" : "%Y-%m-%d %T", &parts);
    if (rest == NULL) {
        return false;
    }
    long microseconds = 0;
    if (*rest == '.' && strspn(rest + 1, "0123456789") == DECIMALS) {
        microseconds = strtol(rest + 1, NULL, 10);
        rest += 1 + DECIMALS;
    }
    struct tm offset = {0};
    bool is_west = *rest == '-';
    rest = strptime(rest, *rest == 'Z' ? "Z" : is_west ? "-%R" : "+%R", &offset);
    int day = parts.tm_mday;
    time_t seconds = timegm(&parts);
    seconds += (is_west ? 60L : -60L) * (60 * offset.tm_hour + offset.tm_min);
    *timestamp = timestamp_of(seconds, microseconds);

    /* timegm() has turned a day such as the 30th of February into one of the next month. */
    return rest != NULL && *rest == '\0' && parts.tm_mday == day;
}
