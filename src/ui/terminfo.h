/* Asking the terminal database. */
#pragma once

#include <stdbool.h>

/* What the terminal database says of TERM. */
struct terminfo {
    bool known;
    int colors; /* 0 or less if it has none, or is not known */
};
struct terminfo terminfo_ask(int descriptor);
