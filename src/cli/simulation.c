/* Setting a simulation up from the command line, for both simulate and tune. */
#include "cli/simulation.h"

#include <unistd.h>

#include "base/number.h"

enum { MOST_THREADS = 256, MOST_MOVES = 1000000 };
static const int64_t MOST_GAMES = INT64_C(1000000000000);

static bool read_bots(struct invocation *run, struct simulation *simulation)
{
    const struct words *names = &run->options.given[OPTION_BOT];
    bool chosen[BOT_KINDS] = {false};
    for (int i = 0; i < (names->count > 0 ? names->count : BOT_USUAL_KINDS); i++) {
        int kind = names->count > 0
                       ? options_choose(&run->diagnostics, OPTION_BOT, names->items[i], bot_names)
                       : i;
        if (kind < 0) {
            return false;
        }
        if (!chosen[kind]) {
            simulation->bots[simulation->bot_count++] = (enum bot_kind)kind;
        }
        chosen[kind] = true;
    }
    return true;
}

bool job_read(struct job *job, struct invocation *run)
{
    int64_t threads = number_clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_THREADS);
    int64_t max_moves = BOT_USUAL_MAX_MOVES;
    const char *seed = invocation_seed(run);
    *job = (struct job){.run = run,
                        .seed = seed_parse(seed != NULL ? seed : "1"),
                        .json = options_get(&run->options, OPTION_JSON) != NULL};
    bool good =
        read_bots(run, &job->simulation) &&
        options_get_number(&run->options, OPTION_GAMES, MOST_GAMES, &job->simulation.games) &&
        options_get_number(&run->options, OPTION_THREADS, MOST_THREADS, &threads) &&
        options_get_number(&run->options, OPTION_MAX_MOVES, MOST_MOVES, &max_moves);
    run->session.request.weekday = seed_weekday(&job->seed);
    job->simulation.seed = job->seed.number;
    job->simulation.threads = (int)threads;
    job->simulation.max_moves = (int)max_moves;
    return good;
}
