/* The end of a game, and its review, in words. */
#include "play/scene/telling/review.h"

#include <stdlib.h>

#include "base/numeral.h"
#include "play/scene/say.h"
#include "play/scene/telling/goal.h"
#include "play/scene/telling/reasons.h"

/* The killer is what was visited last, or else the ground under the player, which has changed. */
static const char *say_killer(const struct playthrough *play)
{
    struct move move = playthrough_last_move(play);
    const struct land *land = move.land != NULL && move.land->type->kills
                                  ? move.land
                                  : view_land_at(play->view, move.position);
    return land->outcome != NULL ? land->outcome
                                 : say(play, "met_hazard", WITH(land->type->describe(land)));
}

void narrate_ending(const struct playthrough *play, struct buffer *text)
{
    static const char *const endings[] = {
        [GAME_PLAYING] = "goodbye",
        [GAME_EXHAUSTED] = "exhausted",
        [GAME_TRAPPED] = "trapped",
        [GAME_QUIT] = "goodbye",
    };
    enum game_status status = view_status(play->view);
    if (status == GAME_KILLED || status == GAME_RAN_OUT) {
        const char *cause =
            status == GAME_KILLED ? say_killer(play) : playthrough_spent_item(play)->runs_out;
        say_line(play, text, "lost_to", WITH(say_sentence(play, cause)));
    } else if (status == GAME_WON) {
        say_line(play, text, goal_phrase(play, "won", "won_goal"), NULL);
    } else {
        say_line(play, text, endings[status], NULL);
    }
}

void narrate_caveat(const struct playthrough *play, struct buffer *text)
{
    if (play->record.practice || play->caveat != NULL) {
        say_line(play, text, play->record.practice ? "practice" : play->caveat, NULL);
    }
}

static bool is_shortest(const struct playthrough *play)
{
    const struct solution *shortest = &playthrough_review(play)->shortest;
    return shortest->optimal && shortest->route.length == view_move_count(play->view);
}

bool review_needed_no_luck(const struct playthrough *play)
{
    return play->loaded->world.logic ? play->guesses.count == 0
                                     : targets_is_flawless(play->targets);
}

bool review_is_perfect(const struct playthrough *play, struct log_tally tally)
{
    bool puzzle = play->loaded->puzzle;
    return view_status(play->view) == GAME_WON && !play->record.practice &&
           !log_has_help(tally, puzzle) &&
           (puzzle ? is_shortest(play) : review_needed_no_luck(play));
}

const char *review_say_headline(const struct playthrough *play, struct log_tally tally)
{
    const char *won = play->loaded->puzzle ? "headline_solved" : "headline_won";
    won = review_is_perfect(play, tally) ? "headline_perfect" : won;
    const char *phrase = playthrough_is_lost(play) ? "headline_lost" : won;
    if (play->loaded->world.logic) { /* Steps are free there, so their number says nothing. */
        won = review_is_perfect(play, tally) ? "headline_proved" : "headline_found";
        phrase = playthrough_is_lost(play) ? "headline_missed" : won;
    }
    const char *words = say(play, phrase, NULL);
    return play->record.practice ? say(play, "in_practice", WITH(words)) : words;
}

const char *review_say_praise(const struct playthrough *play)
{
    if (view_status(play->view) != GAME_WON) {
        return "";
    }
    if (play->loaded->world.fair) {
        return say(play, targets_is_flawless(play->targets) ? "review_flawless" : "praise_lucky",
                   NULL);
    }
    if (play->loaded->world.logic) {
        return say(play, play->guesses.count == 0 ? "review_no_guess" : "praise_guessed",
                   WITH(numeral(play->guesses.count).text));
    }
    if (is_shortest(play)) {
        return say(play, "praise_shortest", NULL);
    }
    const struct solution *shortest = &playthrough_review(play)->shortest;
    return play->loaded->puzzle && shortest->optimal
               ? say(play, "praise_shorter", WITH(numeral(shortest->route.length).text))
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
static void tell_of_fairness(const struct playthrough *play, struct buffer *text)
{
    struct targets *targets = play->targets;
    const struct par *par = targets_par(targets);
    const struct world *rules = view_rules(play->view);
    int least = par_need(par, par->all_sites, grid_cell(par->map, rules->start), NULL);
    bool won = view_status(play->view) == GAME_WON;
    int move = playthrough_is_lost(play) ? targets_last_sure(targets) : targets_first_slip(targets);
    say_line(play, text, "review_par", WITH(numeral(least).text, numeral(rules->energy).text));
    if (move > 0) {
        struct advice better = targets->verdicts[move - 1].advice;
        say_line(
            play, text, won ? "review_lucky" : "review_slip",
            WITH(numeral(move).text, say_direction(play, view_move(play->view, move - 1).direction),
                 say_direction(play, better.direction), targets_label(par, better.target).text));
    } else if (won && targets_is_flawless(targets) &&
               !log_has_help(play->record.log.tally, false)) {
        say_line(play, text, "review_flawless", NULL);
    }
}

/* Sets the moves beside those of the solver and the scout. */
static void tell_of_moves(const struct playthrough *play, struct buffer *text)
{
    const struct review *review = playthrough_review(play);
    struct last_chance chance = review->last_chance;
    say_line(play, text, "review_yours", NULL);
    say_line(play, text, phrase_for_solution(&review->shortest),
             WITH(numeral(review->shortest.route.length).text));
    if (!play->loaded->puzzle) {
        say_line(play, text, phrase_for_scout(review->scout_status),
                 WITH(numeral(review->scout_moves).text));
    }
    if (play->loaded->world.fair) {
        tell_of_fairness(play, text);
    }
    if (chance.move > 0) {
        enum direction taken = view_move(play->view, chance.move - 1).direction;
        const char *certain = taken == DIRECTION_WAIT ? "review_last_wait" : "review_last_chance";
        say_line(play, text, chance.certain ? certain : "review_a_chance",
                 WITH(numeral(chance.move).text, say_direction(play, taken)));
    }
}

void narrate_review(const struct playthrough *play, struct buffer *text)
{
    struct log_tally tally = play->record.log.tally;
    (play->loaded->world.logic ? reasons_narrate_guesses : tell_of_moves)(play, text);
    if (log_has_help(tally, play->loaded->puzzle)) {
        bool restarted = tally.restarts > 0 && !play->loaded->puzzle;
        say_line(play, text, restarted ? "assisted_restarts" : "assisted",
                 WITH(numeral(tally.hints).text, numeral(tally.undos).text,
                      numeral(tally.restarts).text));
    }
    narrate_caveat(play, text);
}

void narrate_routes(const struct playthrough *play, struct buffer *text)
{
    struct route taken = route_of_view(play->view);
    struct route shortest = playthrough_review(play)->shortest.route;
    say_line(play, text, "route", WITH(say_route(play, taken, " ")));
    if (shortest.length > 0 && !playthrough_is_unsolved(play) && !play->loaded->world.logic) {
        say_line(play, text, "shortest_route", WITH(say_route(play, shortest, " ")));
    }
    free(taken.steps);
}
