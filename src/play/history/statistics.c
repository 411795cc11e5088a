/* Counting a player's games, wins and streaks in each world. */
#include "play/history/statistics.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"

void statistics_count(struct statistics *statistics, const struct saved_game *game)
{
    struct log_result result = game->about.result;
    statistics->first = statistics->first != NULL ? statistics->first : &game->about;
    if (game->practice || result.outcome == GAME_PLAYING) {
        return;
    }
    bool won = result.outcome == GAME_WON;
    bool unaided = result.best > 0;
    statistics->played++;
    statistics->won += won;
    statistics->assisted += won && !unaided;
    statistics->streak = unaided || game->retry ? statistics->streak + unaided : 0;
    statistics->best_streak = number_max(statistics->best_streak, statistics->streak);
    if (unaided && (statistics->best == 0 || result.best < statistics->best)) {
        statistics->best = result.best;
    }
}

static int compare_worlds(const struct summary *first, const struct summary *second)
{
    int order = strcmp(first->world, second->world);
    order = order != 0 ? order : first->level - second->level;
    return order != 0 ? order : strcmp(first->rules, second->rules);
}

/* The games of one world keep the order that they have in the history. */
static int by_world(const void *a, const void *b)
{
    const struct saved_game *first = *(const struct saved_game *const *)a;
    const struct saved_game *second = *(const struct saved_game *const *)b;
    int order = compare_worlds(&first->about, &second->about);
    return order != 0 ? order : (first > second) - (first < second);
}

struct statistics_table statistics_of(struct games games, struct arena *arena)
{
    struct statistics_table table = {arena_allocate(arena, games.count, sizeof *table.items), 0};
    const struct saved_game **sorted = arena_allocate(arena, games.count, sizeof(void *));
    for (size_t i = 0; i < games.count; i++) {
        sorted[i] = &games.items[i];
    }
    qsort(sorted, games.count, sizeof(void *), by_world);
    for (size_t i = 0; i < games.count; i++) {
        table.count += i == 0 || compare_worlds(&sorted[i - 1]->about, &sorted[i]->about) != 0;
        statistics_count(&table.items[table.count - 1], sorted[i]);
    }
    return table;
}
