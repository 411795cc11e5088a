/* The figures of a world. */
#include "saves/standing.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"

void standing_count(struct standing *standing, const struct past_game *game)
{
    struct log_result result = game->about.result;
    standing->first = standing->first != NULL ? standing->first : &game->about;
    if (game->practice || result.outcome == GAME_PLAYING) {
        return;
    }
    bool won = result.outcome == GAME_WON;
    bool unaided = result.best > 0;
    standing->played++;
    standing->won += won;
    standing->assisted += won && !unaided;
    standing->streak = unaided || game->retry ? standing->streak + unaided : 0;
    standing->best_streak = number_max(standing->best_streak, standing->streak);
    if (unaided && (standing->best == 0 || result.best < standing->best)) {
        standing->best = result.best;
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
    const struct past_game *first = *(const struct past_game *const *)a;
    const struct past_game *second = *(const struct past_game *const *)b;
    int order = compare_worlds(&first->about, &second->about);
    return order != 0 ? order : (first > second) - (first < second);
}

struct standings standings_of(struct history history, struct arena *arena)
{
    struct standings standings = {arena_allocate(arena, history.count, sizeof *standings.items), 0};
    const struct past_game **games = arena_allocate(arena, history.count, sizeof(void *));
    for (size_t i = 0; i < history.count; i++) {
        games[i] = &history.games[i];
    }
    qsort(games, history.count, sizeof(void *), by_world);
    for (size_t i = 0; i < history.count; i++) {
        standings.count += i == 0 || compare_worlds(&games[i - 1]->about, &games[i]->about) != 0;
        standing_count(&standings.items[standings.count - 1], games[i]);
    }
    return standings;
}
