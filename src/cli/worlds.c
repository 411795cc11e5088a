/* treasure worlds: list the shipped worlds, or print one. */
#include "cli/invocation.h"

#include <stdio.h>

#include "base/utf8.h"
#include "source/spelling.h"
#include "ui/wrap.h"
#include "world/shipped.h"

enum { NAME_COLUMNS = 12, INTRO_COLUMNS = 66 };

static bool list_world(struct invocation *run, const struct shipped_world *world)
{
    struct load_request request = {.world = world->name, .shipped_only = true};
    struct loaded_world *loaded = load_world(&request, &run->diagnostics);
    if (loaded == NULL) {
        return false;
    }
    printf("%-*s%s, %d by %d\n", NAME_COLUMNS, world->name, loaded->name, loaded->world.width,
           loaded->world.height);
    for (const char *at = loaded->intro != NULL ? loaded->intro : ""; *at != '\0';) {
        const char *line = at;
        printf("%*s%.*s\n", NAME_COLUMNS, "", (int)wrap_next_line(&at, INTRO_COLUMNS), line);
    }
    putchar('\n');
    loaded_world_destroy(loaded);
    return true;
}

static enum exit_status list_worlds(struct invocation *run)
{
    bool good = true;
    for (const struct shipped_world *world = shipped_worlds; world->name != NULL; world++) {
        good &= list_world(run, world);
    }
    puts("To play one: treasure --world NAME\n"
         "To mod one:  treasure worlds NAME > mine.yaml");
    return good ? EXIT_DONE : EXIT_BAD_FILE;
}

enum exit_status run_worlds(struct invocation *run)
{
    if (run->options.operands.count == 0) {
        return list_worlds(run);
    }
    const char *name = run->options.operands.items[0];
    const struct shipped_world *world = shipped_find(name);
    if (world != NULL) {
        fwrite(world->bytes, 1, world->length, stdout);
        return EXIT_DONE;
    }
    report_error(&run->diagnostics, NOWHERE, "no shipped world is named '%s'",
                 utf8_excerpt(name).text);
    struct guess guess = shipped_guess(name);
    spelling_advise(&guess, &run->diagnostics);
    return EXIT_BAD_FILE;
}
