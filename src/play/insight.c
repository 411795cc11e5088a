/* The arithmetic that a hunt does for the player. */
#include "play/insight.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "bots/perils.h"
#include "bots/scout.h"
#include "engine/known.h"
#include "engine/player.h"

void insight_free(struct insight *insight)
{
    arena_free(&insight->arena);
    par_destroy(insight->par);
    free(insight->verdicts);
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

void insight_judge_step(struct insight *insight, enum direction direction)
{
    const struct par *par = insight_par(insight);
    const struct player *player = view_player(insight->view);
    size_t move = (size_t)view_move_count(insight->view);
    if (par == NULL || view_status(insight->view) != GAME_PLAYING ||
        !view_can_step(insight->view, direction)) {
        return;
    }
    unsigned sites = insight_sites(insight);
    int need = par_need_to_step(par, sites, player->cell + par->map->offsets[direction]);
    insight->verdicts = memory_grow(insight->verdicts, &insight->verdict_capacity, move + 1,
                                    sizeof *insight->verdicts);
    insight->verdicts[move] =
        (struct verdict_on_move){scout_advise_fairly(par, sites, player), need <= player->energy};
}

static int count_verdicts(const struct insight *insight)
{
    return insight->verdicts != NULL ? view_move_count(insight->view) : 0;
}

int insight_last_sure(const struct insight *insight)
{
    int move = count_verdicts(insight);
    while (move > 0 && insight->verdicts[move - 1].advice.reason != REASON_SURE) {
        move--;
    }
    return move;
}

int insight_first_slip(const struct insight *insight)
{
    for (int i = 0; i < count_verdicts(insight); i++) {
        if (insight->verdicts[i].advice.reason == REASON_SURE && !insight->verdicts[i].sure) {
            return i + 1;
        }
    }
    return 0;
}

bool insight_is_flawless(const struct insight *insight)
{
    bool sure = count_verdicts(insight) > 0;
    for (int i = 0; i < count_verdicts(insight); i++) {
        sure &= insight->verdicts[i].sure;
    }
    return sure;
}

bool insight_may_win(struct insight *insight, enum direction direction)
{
    const struct map *map = known_of(insight->view).map;
    int next = view_player(insight->view)->cell + map->offsets[direction];
    return view_can_step(insight->view, direction) && known_hidden(insight->view, next) != 0 &&
           whereabouts_allow(insight_whereabouts(insight), next);
}

bool insight_hides_hazard(const struct insight *insight, enum direction direction)
{
    const struct view *view = insight->view;
    struct peril peril =
        perils_at(view, view_player(view)->cell + known_of(view).map->offsets[direction]);
    return peril.certain && peril.land->type->kills;
}

bool insight_is_fatal(struct insight *insight, enum direction direction)
{
    struct preview preview = known_preview(insight->view, direction);
    bool loses = preview.status != GAME_PLAYING && preview.status != GAME_WON && !preview.risky;
    return view_status(insight->view) == GAME_PLAYING && preview.open &&
           (loses || insight_hides_hazard(insight, direction)) &&
           !insight_may_win(insight, direction);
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
