/* The casual bot. It has the scout's idea of where to go, but looks only one step ahead. */
#include "bots/casual.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/leads.h"
#include "bots/perils.h"

/* What a step is worth, beside one for each unit of energy, or two below HUNGRY. */
enum { NEARER = 2, EACH_VISIT = -3, HUNGRY = 6 };

struct casual {
    struct view *view;
    struct leads leads;
    struct perils perils;
    int *visits; /* for each cell */
};

struct casual *casual_create(struct view *view)
{
    struct casual *casual = memory_allocate(1, sizeof *casual);
    casual->view = view;
    casual->visits = memory_allocate(grid_count_cells(view_rules(view)), sizeof(int));
    whereabouts_create(&casual->leads.where, view);
    return casual;
}

void casual_destroy(struct casual *casual)
{
    if (casual != NULL) {
        whereabouts_free(&casual->leads.where);
        free(casual->perils.items);
        free(casual->visits);
        free(casual);
    }
}

void casual_begin(struct casual *casual)
{
    casual->leads.where.lands = 0;
    memset(casual->visits, 0, grid_count_cells(view_rules(casual->view)) * sizeof(int));
}

static int rank_step(const struct casual *casual, const struct map *map, struct preview preview)
{
    if (preview.status != GAME_PLAYING) {
        return preview.status == GAME_WON ? INT_MAX : INT_MIN + 1;
    }
    int distance =
        position_distance(grid_position(map->stride, preview.player.cell), casual->leads.goal);
    int hunger = view_player(casual->view)->energy < HUNGRY ? 2 : 1;
    return hunger * preview.change - NEARER * distance +
           EACH_VISIT * casual->visits[preview.player.cell];
}

void casual_rank(struct casual *casual, int ranks[DIRECTION_COUNT])
{
    struct known *known = view_known(casual->view);
    const struct player *player = view_player(casual->view);
    casual->visits[player->cell]++;
    leads_update(&casual->leads, player);
    perils_draw(&casual->perils, known, PERILS_LONGEST_ODDS);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        struct preview preview = view_preview(casual->view, way);
        ranks[way] = preview.open ? rank_step(casual, known->board.map, preview) : INT_MIN;
    }
    perils_rub_out(&casual->perils, known);
}
