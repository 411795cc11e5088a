/* Hints to gcc and clang: check arguments as for printf(), and inline all that a function calls. */
#pragma once

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define FLATTEN __attribute__((flatten))
