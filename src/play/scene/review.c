/* The end of a game, and its review, in words. */
#include "play/scene/review.h"

#include <stdlib.h>

#include "base/numeral.h"
#include "play/scene/progress.h"
#include "play/scene/say.h"

/* The killer is what was visited last, or else the ground under the player, which has changed. */
static const char *say_killer(const struct hunt *hunt)
{
    struct move move = hunt_last_move(hunt);
    const struct land *land = move.land != NULL && move.land->type->kills
                                  ? move.land
                                  : view_land_at(hunt->view, move.position);
    return land->outcome != NULL ? land->outcome
                                 : say(hunt, "met_hazard", WITH(land->type->describe(land)));
}

void narrate_ending(const struct hunt *hunt, struct buffer *text)
{
    static const char *const endings[] = {
        [GAME_PLAYING] = "goodbye",
        [GAME_EXHAUSTED] = "exhausted",
        [GAME_TRAPPED] = "trapped",
        [GAME_QUIT] = "goodbye",
    };
    enum game_status status = view_status(hunt->view);
    if (status == GAME_KILLED || status == GAME_RAN_OUT) {
        const char *cause =
            status == GAME_KILLED ? say_killer(hunt) : hunt_spent_item(hunt)->runs_out;
        say_line(hunt, text, "lost_to", WITH(say_sentence(hunt, cause)));
    } else if (status == GAME_WON) {
        say_line(hunt, text, progress_phrase(hunt, "won", "won_goal"), NULL);
    } else {
        say_line(hunt, text, endings[status], NULL);
    }
}

void narrate_caveat(const struct hunt *hunt, struct buffer *text)
{
    if (hunt->record.practice || hunt->caveat != NULL) {
        say_line(hunt, text, hunt->record.practice ? "practice" : hunt->caveat, NULL);
    }
}

static bool is_shortest(const struct hunt *hunt)
{
    const struct solution *shortest = &hunt_review(hunt)->shortest;
    return shortest->optimal && shortest->route.length == view_move_count(hunt->view);
}

bool review_is_perfect(const struct hunt *hunt, struct log_tally tally)
{
    bool puzzle = hunt->loaded->puzzle;
    return view_status(hunt->view) == GAME_WON && !hunt->record.practice &&
           !log_has_help(tally, puzzle) &&
           (puzzle ? is_shortest(hunt) : insight_is_flawless(hunt->insight));
}

const char *review_say_headline(const struct hunt *hunt, struct log_tally tally)
{
    const char *won = hunt->loaded->puzzle ? "headline_solved" : "headline_won";
    won = review_is_perfect(hunt, tally) ? "headline_perfect" : won;
    const char *words = say(hunt, hunt_is_lost(hunt) ? "headline_lost" : won, NULL);
    return hunt->record.practice ? say(hunt, "in_practice", WITH(words)) : words;
}

const char *review_say_praise(const struct hunt *hunt)
{
    if (view_status(hunt->view) != GAME_WON) {
        return "";
    }
    if (hunt->loaded->world.fair) {
        return say(hunt, insight_is_flawless(hunt->insight) ? "review_flawless" : "praise_lucky",
                   NULL);
    }
    if (is_shortest(hunt)) {
        return say(hunt, "praise_shortest", NULL);
    }
    const struct solution *shortest = &hunt_review(hunt)->shortest;
    return hunt->loaded->puzzle && shortest->optimal
               ? say(hunt, "praise_shorter", WITH(numeral(shortest->route.length).text))
               : "";
}

static const char *phrase_for_solution(const struct solution *solution)
{
    if (solution->route.steps != NULL) {
        return solution->optimal ? "review_shortest" : "review_best_found";
    }
    return solution->winnable == ANSWER_NO ? "review_no_route" : "review_unknown";
}

static const char *phrase_for_scout(enum game_status status)
{
    if (status == GAME_PLAYING) {
        return "review_scout_stalled";
    }
    return status == GAME_WON ? "review_scout_won" : "review_scout_lost";
}

/* Each move is judged on what was known when it was made. */
static void tell_of_fairness(const struct hunt *hunt, struct buffer *text)
{
    struct insight *insight = hunt->insight;
    const struct par *par = insight_par(insight);
    const struct world *rules = view_rules(hunt->view);
    int least = par_need(par, par->all_sites, grid_cell(par->map, rules->start), NULL);
    bool won = view_status(hunt->view) == GAME_WON;
    int move = hunt_is_lost(hunt) ? insight_last_sure(insight) : insight_first_slip(insight);
    say_line(hunt, text, "review_par", WITH(numeral(least).text, numeral(rules->energy).text));
    if (move > 0) {
        struct advice better = insight->verdicts[move - 1].advice;
        say_line(
            hunt, text, won ? "review_lucky" : "review_slip",
            WITH(numeral(move).text, say_direction(hunt, view_move(hunt->view, move - 1).direction),
                 say_direction(hunt, better.direction), insight_label(par, better.target).text));
    } else if (won && insight_is_flawless(insight) &&
               !log_has_help(hunt->record.log.tally, false)) {
        say_line(hunt, text, "review_flawless", NULL);
    }
}

void narrate_review(const struct hunt *hunt, struct buffer *text)
{
    const struct review *review = hunt_review(hunt);
    struct log_tally tally = hunt->record.log.tally;
    struct last_chance chance = review->last_chance;
    say_line(hunt, text, "review_yours", NULL);
    say_line(hunt, text, phrase_for_solution(&review->shortest),
             WITH(numeral(review->shortest.route.length).text));
    if (!hunt->loaded->puzzle) {
        say_line(hunt, text, phrase_for_scout(review->scout_status),
                 WITH(numeral(review->scout_moves).text));
    }
    if (hunt->loaded->world.fair) {
        tell_of_fairness(hunt, text);
    }
    if (chance.move > 0) {
        enum direction taken = view_move(hunt->view, chance.move - 1).direction;
        const char *certain = taken == DIRECTION_WAIT ? "review_last_wait" : "review_last_chance";
        say_line(hunt, text, chance.certain ? certain : "review_a_chance",
                 WITH(numeral(chance.move).text, say_direction(hunt, taken)));
    }
    if (log_has_help(tally, hunt->loaded->puzzle)) {
        bool restarted = tally.restarts > 0 && !hunt->loaded->puzzle;
        say_line(hunt, text, restarted ? "assisted_restarts" : "assisted",
                 WITH(numeral(tally.hints).text, numeral(tally.undos).text,
                      numeral(tally.restarts).text));
    }
    narrate_caveat(hunt, text);
}

void narrate_routes(const struct hunt *hunt, struct buffer *text)
{
    struct route taken = route_of_view(hunt->view);
    struct route shortest = hunt_review(hunt)->shortest.route;
    say_line(hunt, text, "route", WITH(say_route(hunt, taken, " ")));
    if (shortest.length > 0 && !hunt_is_unsolved(hunt)) {
        say_line(hunt, text, "shortest_route", WITH(say_route(hunt, shortest, " ")));
    }
    free(taken.steps);
}
