/* Reading a route that the player has typed. */
#include "play/typed_route.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Reads one run, such as n, nnn or 3n, and moves `text` past it. Outside a puzzle, runs need a
 * space between them, or else a mistyped word such as "see" would be walked as three steps. */
static bool read_run(const struct playthrough *play, const char **text, struct route *route)
{
    const char *at = *text;
    size_t digits = strspn(at, "0123456789");
    long count = digits > 0 ? strtol(at, NULL, 10) : 0;
    char letter[] = {(char)tolower((unsigned char)at[digits]), '\0'};
    enum command step = command_find(play->loaded->phrases, letter);
    if (!command_is_step(step) && (step != COMMAND_WAIT || !playthrough_can_wait(play))) {
        return false;
    }
    for (at += digits + 1, count += digits == 0;
         digits == 0 && tolower((unsigned char)*at) == letter[0]; at++) {
        count++;
    }
    *text = at + strspn(at, " \t,.");
    bool joined = *at != '\0' && *text == at;
    if ((joined && !play->loaded->puzzle) || count < 1) {
        return false;
    }
    while (count-- > 0 && route->length <= TYPED_ROUTE_LONGEST) {
        route->steps[route->length++] = (enum direction)step;
    }
    return true;
}

bool typed_route_read(const struct playthrough *play, const char *line, struct route *route)
{
    route->steps = arena_allocate(play->arena, TYPED_ROUTE_LONGEST + 1, sizeof *route->steps);
    line += strspn(line, " \t");
    while (*line != '\0') {
        if (!read_run(play, &line, route)) {
            return false;
        }
    }
    return true;
}
