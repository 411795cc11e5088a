/* The arithmetic that a hunt does for the player. */
#include "play/insight.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "source/spelling.h"

void insight_free(struct insight *insight)
{
    arena_free(&insight->arena);
    par_destroy(insight->par);
    free(insight->advice);
}

const struct whereabouts *insight_whereabouts(struct insight *insight)
{
    if (insight->where.view == NULL) {
        insight->where = whereabouts_of(&insight->arena, insight->view);
    }
    if (!insight->fresh) {
        whereabouts_update(&insight->where);
    }
    insight->fresh = true;
    return &insight->where;
}

const struct par *insight_par(struct insight *insight)
{
    if (insight->par == NULL && view_rules(insight->view)->fair) {
        insight->par = par_create(known_of(insight->view).map);
    }
    return insight->par;
}

unsigned insight_sites(struct insight *insight)
{
    const struct par *par = insight_par(insight);
    return par != NULL ? whereabouts_sites(insight_whereabouts(insight), par) : 0;
}

bool insight_is_worth_a_visit(struct insight *insight, int target)
{
    unsigned sites = insight_sites(insight);
    return target < insight->par->site_count ? (sites >> target & 1) != 0
                                             : par_tells(insight->par, sites, target);
}

void insight_note_chances(struct insight *insight)
{
    size_t move = (size_t)view_move_count(insight->view);
    if (insight_par(insight) != NULL && view_status(insight->view) == GAME_PLAYING) {
        insight->advice = memory_grow(insight->advice, &insight->advice_capacity, move + 1,
                                      sizeof *insight->advice);
        insight->advice[move] =
            scout_advise_fairly(insight->par, insight_sites(insight), view_player(insight->view));
    }
}

int insight_last_sure(const struct insight *insight)
{
    int move = insight->advice != NULL ? view_move_count(insight->view) : 0;
    while (move > 0 && insight->advice[move - 1].reason != REASON_SURE) {
        move--;
    }
    return move;
}

int insight_first_slip(const struct insight *insight)
{
    for (int move = 1; insight->advice != NULL && move < view_move_count(insight->view); move++) {
        if (insight->advice[move - 1].reason == REASON_SURE &&
            insight->advice[move].reason != REASON_SURE) {
            return move;
        }
    }
    return 0;
}

bool insight_may_win(struct insight *insight, enum direction direction)
{
    const struct map *map = known_of(insight->view).map;
    int next = view_player(insight->view)->cell + map->offsets[direction];
    return view_can_step(insight->view, direction) && known_hidden(insight->view, next) != 0 &&
           whereabouts_allow(insight_whereabouts(insight), next);
}

struct label insight_label(const struct par *par, int target)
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

int insight_find_label(struct insight *insight, const char *label)
{
    const struct par *par = insight_par(insight);
    int target = par != NULL ? par->target_count - 1 : -1;
    while (target >= 0 && !spelling_is(label, insight_label(par, target).text)) {
        target--;
    }
    return target;
}

int insight_find_cell(struct insight *insight, int cell)
{
    const struct par *par = insight_par(insight);
    int target = par != NULL ? par->target_count - 1 : -1;
    while (target >= 0 && par->targets[target].cell != cell) {
        target--;
    }
    return target;
}
