/* Hints to gcc and clang: check arguments as for printf(); inline all that a function calls;
 * and keep a rare path out of a hot one. */
#pragma once

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define FLATTEN __attribute__((flatten))
#define RARE __attribute__((noinline))
