/* Asking the terminal database. Its header has macros such as `columns`, so it is kept apart. */
#include "ui/terminal.h"

#include <curses.h>
#include <term.h>

bool terminfo_has_colors(int descriptor)
{
    static int known = -1;
    if (known < 0) {
        int problem = 0;
        TERMINAL *usual = set_curterm(NULL);
        bool found = setupterm(NULL, descriptor, &problem) == OK;
        known = found ? tigetnum("colors") >= 8 : problem < 1;
        TERMINAL *asked = set_curterm(usual);
        if (asked != NULL) {
            del_curterm(asked);
        }
    }
    return known > 0;
}
