/* The end of a game, and its review, in words. */
#include "play/narration.h"

#include <stdlib.h>

void narrate_ending(const struct hunt *hunt, struct buffer *text)
{
    static const enum phrase endings[] = {
        [GAME_PLAYING] = PHRASE_GOODBYE,     [GAME_WON] = PHRASE_WON,
        [GAME_EXHAUSTED] = PHRASE_EXHAUSTED, [GAME_TRAPPED] = PHRASE_TRAPPED,
        [GAME_QUIT] = PHRASE_GOODBYE,
    };
    enum game_status status = view_status(hunt_view(hunt));
    if (status == GAME_KILLED || status == GAME_RAN_OUT) {
        const char *cause = status == GAME_KILLED ? hunt_last_move(hunt).land->outcome
                                                  : hunt_spent_item(hunt)->runs_out;
        say_line(hunt, text, PHRASE_LOST_TO, WITH(say_sentence(hunt, cause)));
    } else {
        say_line(hunt, text, endings[status], NULL);
    }
}

static enum phrase phrase_for_solution(const struct solution *solution)
{
    if (solution->route.steps != NULL) {
        return solution->optimal ? PHRASE_REVIEW_SHORTEST : PHRASE_REVIEW_BEST_FOUND;
    }
    return solution->winnable == ANSWER_NO ? PHRASE_REVIEW_NO_ROUTE : PHRASE_REVIEW_UNKNOWN;
}

static enum phrase phrase_for_scout(enum game_status status)
{
    if (status == GAME_PLAYING) {
        return PHRASE_REVIEW_SCOUT_STALLED;
    }
    return status == GAME_WON ? PHRASE_REVIEW_SCOUT_WON : PHRASE_REVIEW_SCOUT_LOST;
}

/* Each move is judged on what was known when it was made. */
static void tell_of_fairness(const struct hunt *hunt, struct buffer *text)
{
    struct insight *insight = hunt_insight(hunt);
    const struct par *par = insight_par(insight);
    const struct world *rules = view_rules(hunt_view(hunt));
    int least = par_need(par, par->all_sites, grid_cell(par->map, rules->start), NULL);
    bool won = view_status(hunt_view(hunt)) == GAME_WON;
    int move = hunt_is_lost(hunt) ? insight_last_sure(insight) : insight_first_slip(insight);
    say_line(hunt, text, PHRASE_REVIEW_PAR, WITH(numeral(least).text, numeral(rules->energy).text));
    if (move > 0) {
        struct advice better = insight->advice[move - 1];
        say_line(hunt, text, won ? PHRASE_REVIEW_LUCKY : PHRASE_REVIEW_SLIP,
                 WITH(numeral(move).text,
                      say_direction(hunt, view_move(hunt_view(hunt), move - 1).direction),
                      say_direction(hunt, better.direction),
                      insight_label(par, better.target).text));
    } else if (won && least <= rules->energy) {
        say_line(hunt, text, PHRASE_REVIEW_FLAWLESS, NULL);
    }
}

void narrate_review(const struct hunt *hunt, struct buffer *text)
{
    const struct review *review = hunt_review(hunt);
    const struct command_log *log = &hunt_record(hunt)->log;
    struct last_chance chance = review->last_chance;
    say_line(hunt, text, PHRASE_REVIEW_YOURS, NULL);
    say_line(hunt, text, phrase_for_solution(&review->shortest),
             WITH(numeral(review->shortest.route.length).text));
    say_line(hunt, text, phrase_for_scout(review->scout_status),
             WITH(numeral(review->scout_moves).text));
    if (hunt_world(hunt)->world.fair) {
        tell_of_fairness(hunt, text);
    }
    if (chance.move > 0) {
        enum direction taken = view_move(hunt_view(hunt), chance.move - 1).direction;
        say_line(hunt, text, chance.certain ? PHRASE_REVIEW_LAST_CHANCE : PHRASE_REVIEW_A_CHANCE,
                 WITH(numeral(chance.move).text, say_direction(hunt, taken)));
    }
    if (log->hints + log->undos > 0) {
        say_line(hunt, text, PHRASE_ASSISTED,
                 WITH(numeral(log->hints).text, numeral(log->undos).text));
    }
}

void narrate_routes(const struct hunt *hunt, struct buffer *text)
{
    struct route taken = route_of_view(hunt_view(hunt));
    struct route shortest = hunt_review(hunt)->shortest.route;
    say_line(hunt, text, PHRASE_ROUTE, WITH(say_route(hunt, taken, " ")));
    if (shortest.length > 0) {
        say_line(hunt, text, PHRASE_SHORTEST_ROUTE, WITH(say_route(hunt, shortest, " ")));
    }
    free(taken.steps);
}
