/* Turning a word, a number or a date into the seed from which a map is dealt. */
#include "saves/seed.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "base/numeral.h"
#include "base/utf8.h"

enum { SHORT_SEEDS = 1000000000 };

/* FNV-1a, by Fowler, Noll and Vo. */
uint64_t seed_hash_word(const char *word)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *word != '\0'; word++) {
        hash = (hash ^ (unsigned char)*word) * UINT64_C(0x100000001b3);
    }
    return hash;
}

struct seed seed_of_number(uint64_t number)
{
    struct seed seed = {.number = number};
    snprintf(seed.text, sizeof seed.text, "%" PRIu64, number);
    return seed;
}

struct seed seed_parse(const char *text)
{
    uint64_t number = 0;
    if (numeral_parse_digits(text, &number)) {
        return seed_of_number(number);
    }
    /* A word that cannot be shown goes by its number, which names the same map. */
    struct seed seed = seed_of_number(seed_hash_word(text));
    size_t length = strlen(text);
    if (length > 0 && length < sizeof seed.text && utf8_is_printable(text)) {
        memcpy(seed.text, text, length + 1);
    }
    return seed;
}

struct seed seed_of_day(int64_t day)
{
    char date[32] = "";
    time_t now = (time_t)(day * SEED_SECONDS_IN_DAY);
    struct tm parts;
    if (gmtime_r(&now, &parts) != NULL) {
        strftime(date, sizeof date, "%Y-%m-%d", &parts);
    }
    return seed_parse(date);
}

int64_t seed_day(const struct seed *seed)
{
    struct tm parts = {0};
    if (strptime(seed->text, "%Y-%m-%d", &parts) == NULL) {
        return -1;
    }
    int64_t day = timegm(&parts) / SEED_SECONDS_IN_DAY;
    return day >= 0 && seed_of_day(day).number == seed->number ? day : -1;
}

int seed_weekday(const struct seed *seed)
{
    int64_t day = seed_day(seed);
    return day >= 0 ? (int)((day + 3) % 7) + 1 : 0; /* The first day of 1970 was a Thursday. */
}

struct seed seed_of_level(const struct seed *last, int level)
{
    const char *slash = strrchr(last->text, '/');
    bool numbered = slash != NULL && numeral_parse_digits(slash + 1, &(uint64_t){0});
    int length = (int)(numbered ? (size_t)(slash - last->text) : strlen(last->text));
    char text[sizeof last->text + sizeof "/1000000000"];
    snprintf(text, sizeof text, "%.*s/%d", length, last->text, level);
    text[level > 1 || length == 0 ? sizeof text - 1 : (size_t)length] = '\0';
    return seed_parse(text);
}

int64_t seed_today(void)
{
    return time(NULL) / SEED_SECONDS_IN_DAY;
}

struct seed seed_daily(void)
{
    return seed_of_day(seed_today());
}

bool seed_random(struct seed *seed)
{
    uint64_t number = 0;
    bool given = getentropy(&number, sizeof number) == 0;
    *seed = seed_of_number(number % SHORT_SEEDS);
    return given;
}
