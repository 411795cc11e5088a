/* The voice of `hint`. */
#include "play/hunt.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bots/scout.h"

struct adviser {
    const struct record *record;
    size_t commands_read;
    struct game *game;
    struct scout *scout;
    bool strayed; /* from the scout's own game; after that it is asked only for hints */
    bool asked;   /* in this turn */
    struct advice advice;
};

struct adviser *adviser_create(const struct record *record)
{
    struct adviser *adviser = memory_allocate(1, sizeof *adviser);
    adviser->record = record;
    adviser->game = game_create(record->map);
    adviser->scout = scout_create(game_view(adviser->game));
    scout_begin(adviser->scout);
    return adviser;
}

void adviser_destroy(struct adviser *adviser)
{
    if (adviser != NULL) {
        scout_destroy(adviser->scout);
        game_destroy(adviser->game);
        free(adviser);
    }
}

struct advice adviser_catch_up(struct adviser *adviser)
{
    const struct command_log *log = &adviser->record->log;
    bool undone = false;
    while (adviser->commands_read < log->count) {
        enum command command = log->items[adviser->commands_read++];
        if (!adviser->asked &&
            (command == COMMAND_HINT || (command_is_step(command) && !adviser->strayed))) {
            if (undone) {
                scout_begin(adviser->scout);
            }
            adviser->advice = scout_advise(adviser->scout);
            undone = false;
        }
        adviser->asked = command == COMMAND_HINT;
        adviser->strayed |= !adviser->asked && command != (enum command)adviser->advice.direction;
        undone |= command == COMMAND_UNDO;
        command_apply(adviser->game, command);
    }
    return adviser->advice;
}
