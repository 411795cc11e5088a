/* treasure worlds: list the shipped worlds, or print one. */
#include "cli/invocation.h"

#include <stdio.h>

#include "base/utf8.h"
#include "source/spelling.h"
#include "ui/wrap.h"
#include "world/shipped.h"

enum { NAME_COLUMNS = 12, INTRO_COLUMNS = 66 };

static bool list_world(struct call *call, const struct shipped_world *world)
{
    struct scenario_request request = {.world = world->name, .shipped_only = true};
    struct scenario *scenario = scenario_load(&request, &call->report);
    if (scenario == NULL) {
        return false;
    }
    printf("%-*s%s, %d by %d\n", NAME_COLUMNS, world->name, scenario->name, scenario->world.width,
           scenario->world.height);
    for (const char *at = scenario->intro != NULL ? scenario->intro : ""; *at != '\0';) {
        const char *line = at;
        printf("%*s%.*s\n", NAME_COLUMNS, "", (int)wrap_next_line(&at, INTRO_COLUMNS), line);
    }
    putchar('\n');
    scenario_destroy(scenario);
    return true;
}

static enum exit_status list_worlds(struct call *call)
{
    bool good = true;
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        good &= list_world(call, world);
    }
    puts("To play one: treasure --world NAME\n"
         "To mod one:  treasure worlds NAME > mine.yaml");
    return good ? EXIT_DONE : EXIT_BAD_FILE;
}

enum exit_status run_worlds(struct call *call)
{
    if (call->options.operands.count == 0) {
        return list_worlds(call);
    }
    const char *name = call->options.operands.items[0];
    const struct shipped_world *world = shipped_find(name);
    if (world != NULL) {
        fwrite(world->bytes, 1, world->length, stdout);
        return EXIT_DONE;
    }
    report_error(&call->report, (struct place){0}, "no shipped world is named '%s'",
                 utf8_excerpt(name).text);
    struct guess guess = shipped_guess(name);
    spelling_advise(&guess, &call->report);
    return EXIT_BAD_FILE;
}
