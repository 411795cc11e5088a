/* What the terminal database says of TERM. Its header has macros such as `columns`, so it is kept
 * here. */
#pragma once

#include <stdbool.h>

/* A terminal that it does not know is taken to have colours, as nearly all do. */
bool terminfo_has_colors(int descriptor);
