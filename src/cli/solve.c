/* treasure solve: the shortest winning route. */
#include "cli/invocation.h"

#include <stdio.h>
#include <stdlib.h>

#include "analysis/solver.h"
#include "play/narration.h"
#include "ui/json/json_line.h"
#include "ui/text_map.h"

static void print_json(const struct hunt *hunt, const struct solution *solution)
{
    const struct route *route = &solution->route;
    struct buffer letters = {0};
    narrate_steps(&letters, *route, "");
    bool found = route->steps != NULL;
    json_line_print(json_pack(
        "{ss so so so sb}", "seed", hunt_record(hunt)->seed.text, "winnable",
        solution->winnable == ANSWER_UNKNOWN ? json_null()
                                             : json_boolean(solution->winnable == ANSWER_YES),
        "route", found ? json_string(buffer_text(&letters)) : json_null(), "moves",
        found ? json_integer(route->length) : json_null(), "optimal", solution->optimal));
    buffer_free(&letters);
}

static void add_answer(struct buffer *text, const struct solution *solution)
{
    static const char *const no_route[] = {
        [ANSWER_NO] = "No route wins on this map.",
        [ANSWER_YES] = "This map can be won, but the search used up its budget before finding how.",
        [ANSWER_UNKNOWN] = "Whether this map can be won is unknown: the search used up its budget.",
    };
    int length = solution->route.length;
    if (solution->route.steps == NULL) {
        buffer_add(text, no_route[solution->winnable]);
        return;
    }
    buffer_format(text, "The %s takes %d move%s: ",
                  solution->optimal ? "shortest winning route" : "best route found", length,
                  length == 1 ? "" : "s");
    narrate_steps(text, solution->route, " ");
    if (!solution->optimal) {
        buffer_add(text, "\nIt is not proved the shortest: the search used up its budget.");
    }
}

static void print_text(struct invocation *run, const struct solution *solution)
{
    struct hunt *hunt = run->session.hunt;
    struct trail trail = trail_of_route(hunt_record(hunt)->map, solution->route);
    struct buffer text = {0};
    hunt_do(hunt, COMMAND_QUIT); /* which lifts the fog */
    narrate_title(hunt, &text);
    buffer_add_char(&text, '\n');
    text_map_add_route(hunt, &run->output, &text, &trail);
    buffer_add_char(&text, '\n');
    add_answer(&text, solution);
    puts(buffer_text(&text));
    buffer_free(&text);
    trail_free(&trail);
}

enum exit_status run_solve(struct invocation *run)
{
    if (!invocation_deal(run)) {
        return EXIT_BAD_FILE;
    }
    struct solution solution = solver_solve(hunt_record(run->session.hunt)->map, SOLVER_BUDGET);
    if (options_get(&run->options, OPTION_JSON) != NULL) {
        print_json(run->session.hunt, &solution);
    } else {
        print_text(run, &solution);
    }
    free(solution.route.steps);
    return EXIT_DONE;
}
