/* Asking the terminal database. */
#pragma once

#include <stdbool.h>

/* What the terminal database says of TERM. One that it does not know is taken to have colours. */
struct terminfo {
    bool known;
    bool colors;
};
struct terminfo terminfo_ask(int descriptor);
