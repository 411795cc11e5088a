/* Asking the terminal database. Its header has macros such as `columns`, so it is kept apart. */
#include "ui/terminfo.h"

#include <curses.h>
#include <stddef.h>
#include <term.h>

struct terminfo terminfo_ask(int descriptor)
{
    static struct terminfo answer;
    static bool answered;
    if (!answered) {
        int problem = 0;
        TERMINAL *usual = set_curterm(NULL);
        answer.known = setupterm(NULL, descriptor, &problem) == OK;
        answer.colors = answer.known ? tigetnum("colors") : 0;
        answered = true;
        TERMINAL *asked = set_curterm(usual);
        if (asked != NULL) {
            del_curterm(asked);
        }
    }
    return answer;
}
