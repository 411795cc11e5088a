/* Reading and writing numbers as text, always in base ten and with a decimal point. */
#include "base/numeral.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static const char DIGITS[] = "0123456789";
static const double LARGEST = 1e12;
static const double LARGEST_WITH_DECIMALS = 1e9; /* Beyond it, a double cannot tell millionths. */

/* Word processors turn '-' into a dash or a true minus. */
static bool is_minus(int32_t character)
{
    return character == 0x2212 || (character >= 0x2010 && character <= 0x2014);
}

enum numeral_result numeral_parse(const char *text, int64_t *millionths)
{
    struct buffer plain = {0};
    while (*text != '\0') {
        const char *at = text;
        buffer_add_bytes(&plain, is_minus(utf8_next(&text)) ? "-" : at, 1);
    }
    char *end = NULL;
    errno = 0;
    double number = fmax(fmin(strtod(buffer_text(&plain), &end), LARGEST), -LARGEST);
    bool underflow = errno == ERANGE && fabs(number) < 1;
    bool is_number =
        plain.length > 0 && *end == '\0' && strspn(plain.bytes, "0123456789.eE+-") == plain.length;
    buffer_free(&plain);
    if (!is_number) {
        return NUMERAL_NOT_A_NUMBER;
    }
    *millionths = (int64_t)number * NUMERAL_ONE + llround(fmod(number, 1) * (double)NUMERAL_ONE);
    bool exact = (double)*millionths / (double)NUMERAL_ONE == number && !underflow;
    return exact || fabs(number) > LARGEST_WITH_DECIMALS ? NUMERAL_OK : NUMERAL_TOO_PRECISE;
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
    struct numeral result;
    int end =
        snprintf(result.text, sizeof result.text, "%.6f", (double)millionths / (double)NUMERAL_ONE);
    while (result.text[end - 1] == '0') {
        end--;
    }
    result.text[result.text[end - 1] == '.' ? end - 1 : end] = '\0';
    return result;
}
