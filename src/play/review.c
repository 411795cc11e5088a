/* The review of a finished game. */
#include "play/review.h"

#include <stdlib.h>

#include "base/numeral.h"
#include "bots/bot.h"
#include "play/say.h"

static void let_the_scout_play(const struct hunt *hunt, struct review *review)
{
    struct outcome game = bot_try_scout(hunt_record(hunt)->map);
    review->scout_status = game.status;
    review->scout_moves = game.route.length;
    solver_learn(&review->shortest, game);
}

void review_update(struct review *review, const struct hunt *hunt)
{
    const struct record *record = hunt_record(hunt);
    if (!review->begun) {
        review->shortest = solver_search(record->map, SOLVER_BUDGET);
        let_the_scout_play(hunt, review);
    }
    if (!review->begun || review->commands != record->log.count) {
        solver_learn(&review->shortest, (struct outcome){view_status(hunt_view(hunt)),
                                                         route_of_view(hunt_view(hunt))});
        bool blame = hunt_is_lost(hunt) && !record->loaded->world.fair &&
                     review->shortest.winnable == ANSWER_YES;
        review->last_chance = blame
                                  ? solver_last_chance(record->map, hunt_view(hunt), SOLVER_BUDGET)
                                  : (struct last_chance){0};
    }
    review->begun = true;
    review->commands = record->log.count;
}

void review_free(struct review *review)
{
    free(review->shortest.route.steps);
    *review = (struct review){0};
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

void review_tell(const struct hunt *hunt, const struct review *review, struct buffer *text)
{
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
}
