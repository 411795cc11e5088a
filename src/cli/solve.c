/* treasure solve: the shortest winning route. */
#include "cli/invocation.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "bots/bot.h"
#include "cli/subcommands.h"
#include "knowledge/stages.h"
#include "play/scene/say.h"
#include "search/twists.h"
#include "ui/json/json_line.h"
#include "ui/text_map.h"

/* A dealt puzzle's twists, or else -1. */
static int count_twists(const struct playthrough *play, const struct solution *solution)
{
    bool known = census_deals_puzzles(&play->loaded->world) && solution->optimal;
    return known ? twists_of(play->record.map, solution->route) : -1;
}

static void print_json(const struct playthrough *play, const struct solution *solution)
{
    const struct route *route = &solution->route;
    bool found = route->steps != NULL;
    int twists = count_twists(play, solution);
    struct stages stages =
        play->loaded->world.logic ? stages_of(play->record.map) : (struct stages){0};
    json_line_print(json_pack(
        "{ss so so so sb so so so}", "seed", play->record.seed.text, "winnable",
        solution->winnable == ANSWER_UNKNOWN ? json_null()
                                             : json_boolean(solution->winnable == ANSWER_YES),
        "route", found ? json_string(say_route(play, *route, "")) : json_null(), "moves",
        found ? json_integer(route->length) : json_null(), "optimal", solution->optimal, "twists",
        twists >= 0 ? json_integer(twists) : json_null(), "insights",
        stages.won ? json_integer(stages.insights) : json_null(), "depth",
        stages.won ? json_integer(stages.depth) : json_null()));
}

static void print_stages(const struct map *map)
{
    struct stages stages = stages_of(map);
    printf("By logic it %s %d stage%s%s", stages.won ? "takes" : "needs a guess after",
           stages.count, stages.count == 1 ? "" : "s", stages.count > 0 ? ", of depth" : "");
    for (int i = 0; i < stages.count; i++) {
        printf(" %d", stages.depths[i]);
    }
    printf(". Insights: %d\n", stages.insights);
}

static void print_text(struct invocation *run, const struct solution *solution)
{
    static const char *const no_route[] = {
        [ANSWER_NO] = "No route wins on this map.",
        [ANSWER_YES] = "This map can be won, but the search used up its budget before finding how.",
        [ANSWER_UNKNOWN] = "Whether this map can be won is unknown: the search used up its budget.",
    };
    const struct playthrough *play = run->session.play;
    int length = solution->route.length;
    invocation_print_title(run);
    puts(text_map_route(play, &run->output, solution->route, INT_MAX));
    if (play->loaded->world.logic) {
        print_stages(play->record.map);
    }
    if (solution->route.steps == NULL) {
        puts(no_route[solution->winnable]);
        return;
    }
    printf("The %s takes %d move%s: %s\n",
           solution->optimal ? "shortest winning route" : "best route found", length,
           length == 1 ? "" : "s", say_route(play, solution->route, " "));
    if (count_twists(play, solution) >= 0) {
        printf("Twists, where it turns back on itself: %d\n", count_twists(play, solution));
    }
    if (!solution->optimal) {
        puts("It is not proved the shortest: the search used up its budget.");
    }
}

enum exit_status run_solve(struct invocation *run)
{
    if (!invocation_deal(run)) {
        return EXIT_BAD_FILE;
    }
    struct solution solution = bot_solve(run->session.play->record.map);
    if (options_get(&run->options, OPTION_JSON) != NULL) {
        print_json(run->session.play, &solution);
    } else {
        print_text(run, &solution);
    }
    free(solution.route.steps);
    return EXIT_DONE;
}
