/* A toll is what a costly step takes on average, and the scout counts its energy in tolls. The
 * first few are worth the most to it, so it keeps a reserve. */
#include "bots/worth.h"

#include <limits.h>

#include "base/number.h"
#include "engine/known.h"
#include "engine/player.h"

/* These were tuned with the simulator. */
enum {
    RESERVE_WORTH = 3000, /* the most that a reserve is worth, */
    RESERVE_TOLLS = 3,    /* and the tolls that give half of it */
    TOLL_WORTH = 60,
    MOST_TOLL = 1000,
    ITEM_WORTH = 800,
    NEEDED_ITEM_WORTH = 5000,
    ITEM_TOLLS = 4,
    PLENTY_OF_TAKES = 20
};

static int average_toll(const struct map *map, const struct world *rules)
{
    uint64_t weights = 0;
    uint64_t losses = 0;
    for (int i = 0; i < rules->land_count; i++) {
        int gain = map->effects[i].gain;
        if (gain < 0) {
            weights += rules->lands[i].weight + 1; /* a drawn map may have no weights */
            losses += (rules->lands[i].weight + 1) * (uint64_t)-gain;
        }
    }
    return weights > 0 ? number_min((int)(losses / weights), MOST_TOLL) : 1;
}

static int reserve_worth(int amount, int toll)
{
    return (int)((int64_t)RESERVE_WORTH * amount / (amount + RESERVE_TOLLS * toll));
}

/* A clock that goes round is not worth having more of. */
static int enough_of(const struct world *rules, const struct census *census, int item)
{
    int enough = rules->items[item].wraps ? 0 : census->asks[item];
    for (int i = 0; i < rules->land_count; i++) {
        int stock =
            rules->items[item].runs_out != NULL ? PLENTY_OF_TAKES * rules->lands[i].takes[item] : 0;
        enough = number_max(enough, number_max(stock, rules->lands[i].needs[item]));
    }
    return number_min(enough, rules->items[item].max);
}

void worth_create(struct worth *worth, struct arena *arena, const struct view *view)
{
    const struct world *rules = view_rules(view);
    *worth = (struct worth){.rules = rules};
    worth->toll = average_toll(known_of(view).map, rules);
    worth->plenty = number_min(worth->toll * number_clamp(rules->width + rules->height, 20, 60),
                               rules->max_energy);
    worth->energy_worth = arena_allocate(arena, (size_t)worth->plenty + 1, sizeof(int));
    for (int energy = 0; energy <= worth->plenty; energy++) {
        worth->energy_worth[energy] =
            reserve_worth(energy, worth->toll) + TOLL_WORTH * energy / worth->toll;
    }
    for (int i = 0; i < rules->item_count; i++) {
        worth->enough[i] = enough_of(rules, known_of(view).census, i);
        for (int land = 0; land < rules->land_count; land++) {
            worth->dear[i] = number_max(
                worth->dear[i], rules->lands[land].type->wins ? rules->lands[land].needs[i] : 0);
        }
    }
}

/* A vital item is a reserve, like energy. Any other item gains points when it is found, and loses
 * points when it is spent only if the treasure needs it. */
int worth_of(const struct worth *worth, const struct player *now, const struct player *player)
{
    int points = worth->energy_worth[number_min(player->energy, worth->plenty)];
    for (int i = 0; i < worth->rules->item_count; i++) {
        int held = number_min(player->items[i], worth->enough[i]);
        if (worth->rules->items[i].runs_out != NULL) {
            points += reserve_worth(held, number_max(worth->enough[i] / PLENTY_OF_TAKES, 1));
        } else {
            points += ITEM_WORTH * number_clamp(held - now->items[i], 0, RESERVE_TOLLS);
            points -= held < number_min(now->items[i], worth->dear[i]) ? NEEDED_ITEM_WORTH : 0;
        }
    }
    return points;
}

int worth_as_energy(const struct worth *worth, int energy, const int *items)
{
    int64_t wealth = energy;
    for (int i = 0; i < worth->rules->item_count; i++) {
        wealth += (int64_t)ITEM_TOLLS * worth->toll * number_min(items[i], worth->enough[i]);
    }
    return wealth < INT_MAX ? (int)wealth : INT_MAX;
}
