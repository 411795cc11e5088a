/* Times. */
#include "saves/seed.h"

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

/* Whether a text is just like a pattern, in which 0 stands for any digit. */
static bool fits(const char *text, const char *pattern)
{
    while (*pattern != '\0' &&
           (*pattern == '0' ? *text >= '0' && *text <= '9' : *text == *pattern)) {
        text++;
        pattern++;
    }
    return *text == '\0' && *pattern == '\0';
}

/* Reads a zone as seconds ahead of UTC. */
static bool parse_zone(const char *zone, long *offset)
{
    zone += strspn(zone, " ");
    if (*zone != '+' && *zone != '-') {
        return fits(zone, "") || fits(zone, "Z") || fits(zone, "z");
    }
    char *rest = NULL;
    long number = strtol(zone + 1, &rest, 10);
    long minutes = fits(zone + 1, "0000") ? number / 100 * 60 + number % 100 : number * 60;
    minutes += *rest == ':' ? strtol(rest + 1, NULL, 10) : 0;
    *offset = (*zone == '-' ? -60 : 60) * (minutes % (24L * 60));
    return fits(zone + 1, "00") || fits(zone + 1, "0000") || fits(zone + 1, "00:00");
}

bool timestamp_parse(const char *text, struct timestamp *timestamp)
{
    if (fits(text, "0000-00-00T00:00:00.000000Z")) {
        snprintf(timestamp->text, sizeof timestamp->text, "%s", text);
        return true;
    }
    struct tm parts = {0};
    const char *at = strptime(text, "%Y-%m-%d", &parts);
    at = at != NULL && *at != '\0' && strchr("Tt ", *at) != NULL
             ? strptime(at + 1, "%H:%M:%S", &parts)
             : NULL;
    if (at == NULL) {
        return false;
    }
    long microseconds = 0;
    long offset = 0;
    if (*at == '.') {
        for (long place = 100000; *++at >= '0' && *at <= '9'; place /= 10) {
            microseconds += (*at - '0') * place;
        }
    }
    if (!parse_zone(at, &offset)) {
        return false;
    }
    *timestamp = timestamp_of(timegm(&parts) - offset, microseconds);
    return fits(timestamp->text, "0000-00-00T00:00:00.000000Z");
}
