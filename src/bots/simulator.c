/* The simulator. Threads share nothing but a counter, from which each takes a batch of games.
 * The caller only watches, so it can answer at once however long a game is. */
#include "bots/simulator.h"

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "base/number.h"
#include "deal/puzzle.h"
#include "engine/census.h"
#include "treasure/dealer.h"

enum {
    USUAL_GAMES = 10000,
    FEWEST_USUAL_GAMES = 20,
    CELLS_IN_USUAL_RUN = 4000000,
    MOST_COSTLY_GAMES = 1000,
    EFFORT_FOR_FAIR_MAPS = 10000000,
    EFFORT_FOR_PUZZLES = 3000000,
    LARGEST_BATCH = 64,
    CELLS_IN_BATCH = 16384,
    WATCHES_A_SECOND = 20,
    NANOSECONDS = 1000000000
};

const int simulator_band_ends[SIMULATOR_BANDS] = {4, 9, 19, 29, 49, 99, 199, INT_MAX};

struct queue {
    const struct simulation *simulation;
    int batch;
    atomic_llong next_game;
    atomic_llong played;
    atomic_bool stopped;

    pthread_mutex_t lock;
    pthread_cond_t idle;
    int finished;       /* how many threads have finished */
    struct tally tally; /* of their games */
};

/* What one thread plays with. */
struct table {
    struct dealer *dealer;
    struct bot *bots[BOT_KINDS];
    struct outcome outcomes[BOT_KINDS]; /* of the last game of each */
};

/* A fair map or a puzzle costs a thousand times more to deal in some worlds than in others, so
 * those go by the survey. A world whose lands do more than change the energy costs several times as
 * much, both to deal and to play, and one with forms or things several times as much again. */
int64_t simulator_usual_games(const struct world *world, struct survey survey)
{
    if (world->fair || census_deals_by_swaps(world)) {
        int64_t effort = world->fair ? EFFORT_FOR_FAIR_MAPS : EFFORT_FOR_PUZZLES;
        return number_clamp((int)(effort * survey.maps / (survey.effort + 1)), 1,
                            MOST_COSTLY_GAMES);
    }
    struct census census = census_take(world);
    int share = census.energy_only ? 1 : census.has_forms_or_things ? 16 : 4;
    return number_clamp(CELLS_IN_USUAL_RUN / share / (world->width * world->height),
                        FEWEST_USUAL_GAMES, USUAL_GAMES / share);
}

static void count_game(struct bot_tally *tally, struct outcome outcome)
{
    enum game_status status = outcome.status;
    int moves = outcome.route.length;
    int band = 0;
    for (int i = 0; i < SIMULATOR_BANDS; i++) {
        band += moves > simulator_band_ends[i];
    }
    tally->won += status == GAME_WON;
    tally->stalled += status == GAME_PLAYING;
    tally->lost += status != GAME_WON && status != GAME_PLAYING;
    tally->moves += moves;
    tally->bands[band]++;
}

/* Counts nothing, and returns false, if the run was stopped meanwhile. */
static bool play_seed(const struct queue *queue, struct table *table, uint64_t seed,
                      struct tally *tally)
{
    const struct simulation *simulation = queue->simulation;
    struct deal deal = dealer_deal(table->dealer, seed);
    for (int i = 0; i < simulation->bot_count; i++) {
        /* The scout has no dice, so on a drawn map it would only play the same game again. */
        if (tally->games == 0 || simulation->world->layout == NULL ||
            simulation->bots[i] != BOT_SCOUT) {
            table->outcomes[i] = bot_play(table->bots[i], deal.map, seed);
        }
    }
    if (atomic_load(&queue->stopped)) {
        return false;
    }
    tally->games++;
    tally->redrawn += deal.draws > 1;
    tally->on_target += puzzle_is_on_target(deal);
    for (int i = 0; i < simulation->bot_count; i++) {
        count_game(&tally->bots[i], table->outcomes[i]);
    }
    return true;
}

static struct tally play_batches(struct queue *queue, struct table *table)
{
    const struct simulation *simulation = queue->simulation;
    struct tally tally = {0}; /* on this thread's stack, away from the others' */
    for (;;) {
        int64_t first = atomic_fetch_add(&queue->next_game, queue->batch);
        for (int64_t i = first; i < first + queue->batch; i++) {
            if (i >= simulation->games ||
                !play_seed(queue, table, simulation->seed + (uint64_t)i, &tally)) {
                return tally;
            }
        }
        atomic_fetch_add(&queue->played, queue->batch);
    }
}

static void add_tally(struct tally *sum, const struct tally *part)
{
    sum->games += part->games;
    sum->on_target += part->on_target;
    sum->redrawn += part->redrawn;
    for (int i = 0; i < BOT_KINDS; i++) {
        sum->bots[i].won += part->bots[i].won;
        sum->bots[i].lost += part->bots[i].lost;
        sum->bots[i].stalled += part->bots[i].stalled;
        sum->bots[i].moves += part->bots[i].moves;
        for (int band = 0; band < SIMULATOR_BANDS; band++) {
            sum->bots[i].bands[band] += part->bots[i].bands[band];
        }
    }
}

static void *work(void *context)
{
    struct queue *queue = context;
    const struct simulation *simulation = queue->simulation;
    struct map *blank = map_create(simulation->world);
    struct table table = {.dealer = dealer_create(simulation->world)};
    for (int i = 0; i < simulation->bot_count; i++) {
        table.bots[i] =
            bot_create(simulation->bots[i], blank, simulation->max_moves, &queue->stopped);
    }
    struct tally tally = play_batches(queue, &table);
    for (int i = 0; i < simulation->bot_count; i++) {
        bot_destroy(table.bots[i]);
    }
    dealer_destroy(table.dealer);
    map_destroy(blank);
    pthread_mutex_lock(&queue->lock);
    add_tally(&queue->tally, &tally);
    queue->finished++;
    pthread_cond_signal(&queue->idle);
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static void watch(struct queue *queue, int workers)
{
    const struct simulation *simulation = queue->simulation;
    pthread_mutex_lock(&queue->lock);
    while (queue->finished < workers) {
        if (!simulation->carry_on(simulation->context, atomic_load(&queue->played))) {
            atomic_store(&queue->stopped, true);
        }
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += NANOSECONDS / WATCHES_A_SECOND;
        until.tv_sec += until.tv_nsec / NANOSECONDS;
        until.tv_nsec %= NANOSECONDS;
        pthread_cond_timedwait(&queue->idle, &queue->lock, &until);
    }
    pthread_mutex_unlock(&queue->lock);
}

struct tally simulator_run(const struct simulation *simulation)
{
    int cells = simulation->world->width * simulation->world->height;
    struct queue queue = {
        .simulation = simulation,
        .batch = number_clamp(CELLS_IN_BATCH / cells, 1,
                              census_deals_by_swaps(simulation->world) ? 1 : LARGEST_BATCH),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .idle = PTHREAD_COND_INITIALIZER};
    pthread_t *threads = memory_allocate((size_t)simulation->threads, sizeof(pthread_t));

    /* If the system refuses a thread, the others play its share; if it refuses all, the caller. */
    int count = 0;
    while (count < simulation->threads && (int64_t)count * queue.batch < simulation->games &&
           pthread_create(&threads[count], NULL, work, &queue) == 0) {
        count++;
    }
    if (count == 0) {
        work(&queue);
    } else if (simulation->carry_on != NULL) {
        watch(&queue, count);
    }
    for (int i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    pthread_cond_destroy(&queue.idle);
    pthread_mutex_destroy(&queue.lock);
    free(threads);
    return queue.tally;
}
