/* Numbers as people write them. Always base ten, and never the locale's decimal mark. */
#include "base/numeral.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static const char DIGITS[] = "0123456789";
static const int64_t HUGE_NUMBER = INT64_C(1000000000000) * NUMERAL_ONE;

/* Steps past a sign, if there is one. Word processors turn '-' into a dash or a true minus. */
static int read_sign(const char **text)
{
    const char *after = *text;
    int32_t first = utf8_next(&after);
    bool minus = first == '-' || first == 0x2212 || (first >= 0x2010 && first <= 0x2014);
    if (minus || first == '+') {
        *text = after;
    }
    return minus ? -1 : 1;
}

/* Steps past an exponent, if there is one, and returns it. */
static long read_exponent(const char **text)
{
    const char *at = *text;
    if (*at != 'e' && *at != 'E') {
        return 0;
    }
    at++;
    int sign = read_sign(&at);
    size_t digits = strspn(at, DIGITS);
    *text = digits > 0 ? at + digits : *text;
    return digits > 0 && digits <= 3 ? sign * strtol(at, NULL, 10) : sign * 999L;
}

enum numeral_result numeral_parse(const char *text, int64_t *millionths)
{
    int sign = read_sign(&text);
    long digits = (long)strspn(text, DIGITS);
    const char *fraction = text + digits + (text[digits] == '.');
    long decimals = (long)strspn(fraction, DIGITS);
    const char *end = fraction + decimals;
    long kept = digits + NUMERAL_DECIMALS + read_exponent(&end); /* down to the millionths */
    if (digits + decimals == 0 || *end != '\0') {
        return NUMERAL_NOT_A_NUMBER;
    }
    int64_t number = 0;
    for (long i = 0; i < kept || i < digits + decimals; i++) {
        const char *at = i < digits ? &text[i] : &fraction[i < digits + decimals ? i - digits : 0];
        int digit = i < digits + decimals ? *at - '0' : 0;
        if (i >= kept && digit != 0) {
            return NUMERAL_TOO_PRECISE;
        }
        if (i < kept) {
            number = number < HUGE_NUMBER / 10 ? 10 * number + digit : HUGE_NUMBER;
        }
    }
    *millionths = sign * number;
    return NUMERAL_OK;
}

bool numeral_parse_digits(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return *text != '\0' && text[strspn(text, DIGITS)] == '\0' && errno == 0;
}

struct numeral numeral(int64_t number)
{
    struct numeral result;
    snprintf(result.text, sizeof result.text, "%" PRId64, number);
    return result;
}

struct numeral numeral_signed(int number)
{
    struct numeral result;
    snprintf(result.text, sizeof result.text, "%s%d", number > 0 ? "+" : "", number);
    return result;
}

struct numeral numeral_of_millionths(int64_t millionths)
{
    int64_t whole = millionths / NUMERAL_ONE;
    struct numeral result = millionths < 0 && whole == 0 ? (struct numeral){"-0"} : numeral(whole);
    char *end = result.text + strlen(result.text);
    int64_t rest = llabs(millionths % NUMERAL_ONE);
    if (rest > 0) {
        *end++ = '.';
    }
    for (; rest > 0; rest = 10 * rest % NUMERAL_ONE) {
        *end++ = DIGITS[10 * rest / NUMERAL_ONE];
    }
    *end = '\0';
    return result;
}
