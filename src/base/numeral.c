/* Numbers as people write them. Always base ten, and never the locale's decimal mark. */
#include "base/numeral.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static const char DIGITS[] = "0123456789";
static const uint64_t HUGE_NUMBER = UINT64_C(1000000000000);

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

enum numeral_result numeral_parse(const char *text, int64_t *millionths)
{
    int sign = read_sign(&text);
    size_t digits = strspn(text, DIGITS);
    const char *fraction = text + digits + (text[digits] == '.');
    size_t decimals = strspn(fraction, DIGITS);
    if (digits + decimals == 0 || fraction[decimals] != '\0') {
        return NUMERAL_NOT_A_NUMBER;
    }
    if (decimals > NUMERAL_DECIMALS &&
        strspn(fraction + NUMERAL_DECIMALS, "0") < decimals - NUMERAL_DECIMALS) {
        return NUMERAL_TOO_PRECISE;
    }
    uint64_t whole = digits > 0 ? strtoull(text, NULL, 10) : 0;
    int64_t number = whole < HUGE_NUMBER ? (int64_t)whole : (int64_t)HUGE_NUMBER + 1;
    for (size_t i = 0; i < NUMERAL_DECIMALS; i++) {
        number = 10 * number + (i < decimals ? fraction[i] - '0' : 0);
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
