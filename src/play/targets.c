/* The sites and clues of a fair hunt. */
#include "play/targets.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "bots/scout.h"
#include "engine/known.h"
#include "engine/player.h"

struct targets targets_of(struct knowledge *knowledge)
{
    return (struct targets){knowledge->view, .knowledge = knowledge};
}

void targets_free(struct targets *targets)
{
    par_destroy(targets->par);
    free(targets->verdicts);
}

const struct par *targets_par(struct targets *targets)
{
    if (targets->par == NULL && view_rules(targets->view)->fair) {
        targets->par = par_create(known_of(targets->view).map);
    }
    return targets->par;
}

unsigned targets_sites(struct targets *targets)
{
    const struct par *par = targets_par(targets);
    if (par == NULL) {
        return 0;
    }
    knowledge_update(targets->knowledge);
    return knowledge_sites(targets->knowledge, par);
}

bool targets_is_worth_a_visit(struct targets *targets, int target)
{
    unsigned sites = targets_sites(targets);
    return target < targets->par->site_count ? (sites >> target & 1) != 0
                                             : par_tells(targets->par, sites, target);
}

int targets_cost(const struct par *par, int target, int cell)
{
    return par_walk(par, target, cell) + (target < par->site_count ? 0 : par->targets[target].cost);
}

bool targets_are_out_of_reach(struct targets *targets)
{
    const struct par *par = targets_par(targets);
    const struct player *player = view_player(targets->view);
    return par != NULL && view_status(targets->view) == GAME_PLAYING &&
           par_walk(par, par_cheapest(par, targets_sites(targets), player->cell, false),
                    player->cell) >= player->energy;
}

void targets_judge_step(struct targets *targets, enum direction direction)
{
    const struct par *par = targets_par(targets);
    const struct player *player = view_player(targets->view);
    size_t move = (size_t)view_move_count(targets->view);
    if (par == NULL || view_status(targets->view) != GAME_PLAYING ||
        !view_can_step(targets->view, direction)) {
        return;
    }
    unsigned sites = targets_sites(targets);
    int need = par_need_to_step(par, sites, player->cell + par->map->offsets[direction]);
    targets->verdicts = memory_grow(targets->verdicts, &targets->verdict_capacity, move + 1,
                                    sizeof *targets->verdicts);
    targets->verdicts[move] =
        (struct verdict_on_move){scout_advise_fairly(par, sites, player), need <= player->energy};
}

static int count_verdicts(const struct targets *targets)
{
    return targets->verdicts != NULL ? view_move_count(targets->view) : 0;
}

int targets_last_sure(const struct targets *targets)
{
    int move = count_verdicts(targets);
    while (move > 0 && targets->verdicts[move - 1].advice.reason != REASON_SURE) {
        move--;
    }
    return move;
}

int targets_first_slip(const struct targets *targets)
{
    for (int i = 0; i < count_verdicts(targets); i++) {
        if (targets->verdicts[i].advice.reason == REASON_SURE && !targets->verdicts[i].sure) {
            return i + 1;
        }
    }
    return 0;
}

bool targets_is_flawless(const struct targets *targets)
{
    bool sure = count_verdicts(targets) > 0;
    for (int i = 0; i < count_verdicts(targets); i++) {
        sure &= targets->verdicts[i].sure;
    }
    return sure;
}

struct label targets_label(const struct par *par, int target)
{
    static const char letters[PAR_MOST_SITES] = {'A', 'B', 'C', 'D', 'F', 'G',
                                                 'H', 'I', 'J', 'K', 'L', 'M'};
    struct label label = {{0}};
    if (target < par->site_count) {
        label.text[0] = letters[target];
    } else {
        snprintf(label.text, sizeof label.text, "%d", target - par->site_count + 1);
    }
    return label;
}

int targets_find_label(struct targets *targets, const char *label)
{
    const struct par *par = targets_par(targets);
    int target = par != NULL ? par->target_count - 1 : -1;
    while (target >= 0 && !spelling_is(label, targets_label(par, target).text)) {
        target--;
    }
    return target;
}

int targets_find_cell(struct targets *targets, int cell)
{
    const struct par *par = targets_par(targets);
    int target = par != NULL ? par->target_count - 1 : -1;
    while (target >= 0 && par->targets[target].cell != cell) {
        target--;
    }
    return target;
}
