/* Reading and writing numbers as text. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NUMERAL_DECIMALS = 6, NUMERAL_ONE = 1000000 };

enum numeral_result { NUMERAL_OK, NUMERAL_NOT_A_NUMBER, NUMERAL_TOO_PRECISE };

/* Reads a decimal number as millionths. It may have an exponent, and a sign, which may be a
 * typographic minus. A number beyond a million millions reads as that. */
enum numeral_result numeral_parse(const char *text, int64_t *millionths);

/* Reads nothing but digits, making a number below 2^64. */
bool numeral_parse_digits(const char *text, uint64_t *number);

/* A number as text, for use within one statement: numeral(7).text */
struct numeral {
    char text[24];
};
struct numeral numeral(int64_t number);
struct numeral numeral_signed(int number);
struct numeral numeral_of_millionths(int64_t millionths);
