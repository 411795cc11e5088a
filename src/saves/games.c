/* Listing the saved games, from the records in the save folder alone. */
#include "saves/games.h"

#include <stdlib.h>
#include <string.h>

#include "saves/append_file.h"
#include "saves/save_folder.h"
#include "saves/summary_cache.h"

static bool summarize(struct summary *summary, struct save_file file,
                      const struct land_type *registry, struct arena *arena,
                      struct diagnostics *diagnostics)
{
    struct record record;
    struct loaded_world *loaded = save_folder_read(&record, registry, file.path, UNHEARD);
    if (loaded == NULL) {
        report_warning(diagnostics, LOCATION_OF_PATH(file.path),
                       "this saved game cannot be read, and is skipped");
        report_help(diagnostics, "'treasure replay' on it tells why");
        return false;
    }
    *summary = summary_of(&record, arena);
    summary->path = file.path;
    summary->stamp = file.stamp;
    record_free(&record);
    loaded_world_destroy(loaded);
    return true;
}

/* Only the records that have changed since the last time are read. */
static struct games read_games(const struct land_type *registry, struct arena *arena,
                               struct diagnostics *diagnostics)
{
    struct save_folder saves = save_folder_list(arena, diagnostics);
    struct summary_cache old = summary_cache_read(arena);
    struct summary *summaries = arena_allocate(arena, saves.count, sizeof *summaries);
    struct games games = {arena_allocate(arena, saves.count, sizeof *games.items), 0};
    bool news = false;
    for (size_t age = 0; age < saves.count; age++) {
        struct save_file file = saves.files[age];
        struct summary *summary = &summaries[games.count];
        const struct summary *cached = summary_cache_find(old, file.path, file.stamp);
        if (cached != NULL) {
            *summary = *cached;
        } else if (summarize(summary, file, registry, arena, diagnostics)) {
            news = true;
        } else {
            continue;
        }
        games.items[games.count++] = (struct saved_game){*summary, .age = age};
    }
    if (news || games.count != old.count) {
        summary_cache_write((struct summary_cache){summaries, games.count});
    }
    return games;
}

static bool has_ended(const struct saved_game *game)
{
    return game->about.result.outcome != GAME_PLAYING;
}

static bool has_moved(const struct summary *game)
{
    return game->result.tally.steps > 0;
}

/* Of two ways that one game went, the first to end comes first. */
static int earliest_first(const void *a, const void *b)
{
    const struct saved_game *first = a;
    const struct saved_game *second = b;
    int order = strcmp(first->about.started, second->about.started);
    order = order != 0 ? order : has_ended(second) - has_ended(first);
    return order != 0 ? order : (first->age < second->age) - (first->age > second->age);
}

static int by_map(const void *a, const void *b)
{
    const struct summary *first = &((const struct saved_game *)a)->about;
    const struct summary *second = &((const struct saved_game *)b)->about;
    int order = strcmp(first->map, second->map);
    order = order != 0 ? order : has_moved(second) - has_moved(first);
    order = order != 0 ? order : strcmp(first->started, second->started);
    order = order != 0 ? order : strcmp(first->seed, second->seed);
    return order != 0 ? order : earliest_first(a, b);
}

static bool log_begins(const struct summary *earlier, const struct summary *later)
{
    return strncmp(earlier->log, later->log, strlen(earlier->log)) == 0;
}

/* A game that holds only hints gets a new start with its first move. */
bool games_began_alike(const struct summary *first, const struct summary *second)
{
    return strcmp(first->map, second->map) == 0 &&
           (strcmp(first->started, second->started) == 0 ||
            (!has_moved(first) && log_begins(first, second)) ||
            (!has_moved(second) && log_begins(second, first)));
}

static bool may_be_copies(const struct summary *first, const struct summary *second)
{
    return strcmp(first->seed, second->seed) == 0 && games_began_alike(first, second);
}

static bool is_same_game(const struct summary *first, const struct summary *second)
{
    return may_be_copies(first, second) && (log_begins(first, second) || log_begins(second, first));
}

/* Keeps whichever of two copies of a game has gone further. */
static void merge_copies(struct saved_game *game, struct saved_game copy, struct arena *arena)
{
    struct earlier_copy *earlier = arena_allocate(arena, 1, sizeof *earlier);
    bool further = strlen(copy.about.log) > strlen(game->about.log);
    *earlier =
        (struct earlier_copy){further ? game->about.path : copy.about.path, game->earlier_copies};
    *game = further ? copy : *game;
    game->earlier_copies = earlier;
}

/* The games must be sorted by their maps. Copies of a game then lie close together, unless one of
 * them holds only hints. */
static void drop_copies(struct games *games, struct arena *arena)
{
    struct saved_game *items = games->items;
    size_t kept = 0;
    for (size_t i = 0; i < games->count; i++) {
        const struct summary *about = &items[i].about;
        size_t same = kept;
        for (size_t j = kept; j-- > 0 && strcmp(items[j].about.map, about->map) == 0 &&
                              (!has_moved(about) || may_be_copies(&items[j].about, about));) {
            same = is_same_game(&items[j].about, about) ? j : same;
        }
        if (same < kept) {
            merge_copies(&items[same], items[i], arena);
        } else {
            items[kept++] = items[i];
        }
    }
    games->count = kept;
}

static bool may_share_id(const struct summary *first, const struct summary *second)
{
    return *first->id == '\0' || *second->id == '\0' || strcmp(first->id, second->id) == 0;
}

/* A record that does not tell if it is practice is so if the day had been settled by an earlier
 * one.
 */
static bool follows_ending(const struct saved_game *tries, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        const struct summary *earlier = &tries[i].about;
        if (summary_is_settled(earlier) && summary_is_daily(earlier) &&
            may_share_id(&tries[index].about, earlier)) {
            return true;
        }
    }
    return false;
}

static bool is_practice(const struct saved_game *tries, size_t index)
{
    const struct summary *game = &tries[index].about;
    if (game->day < 0) {
        return game->practice || (index > 0 && !game->puzzle);
    }
    return game->omits_practice ? follows_ending(tries, index) : game->practice;
}

/* Whether another try in the same world has been played since. Two packs may well share a map. */
static bool is_given_up(const struct saved_game *tries, size_t count, size_t index)
{
    const struct summary *game = &tries[index].about;
    for (size_t i = count; i-- > 0;) {
        const struct summary *other = &tries[i].about;
        if (tries[i].age < tries[index].age && strcmp(other->series, game->series) == 0 &&
            (*game->series != '\0' || may_share_id(game, other))) {
            return true;
        }
    }
    return false;
}

/* Marks the games that were played on one map, which are in order from the first try. */
static void compare_tries(struct saved_game *tries, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct log_result result = tries[i].about.result;
        bool puzzle = tries[i].about.puzzle;
        tries[i].retry = i > 0;
        tries[i].practice = is_practice(tries, i);
        tries[i].open = result.outcome != GAME_WON &&
                        (puzzle ? !is_given_up(tries, count, i) : result.status == GAME_PLAYING);
    }
}

struct games games_load(const struct land_type *registry, struct arena *arena,
                        struct diagnostics *diagnostics)
{
    struct games games = read_games(registry, arena, diagnostics);
    struct saved_game *items = games.items;
    qsort(items, games.count, sizeof *items, by_map);
    drop_copies(&games, arena);
    for (size_t first = 0, end = 0; first < games.count; first = end) {
        while (end < games.count && strcmp(items[end].about.map, items[first].about.map) == 0) {
            end++;
        }
        compare_tries(&items[first], end - first);
    }
    qsort(items, games.count, sizeof *items, earliest_first);
    return games;
}

const struct saved_game *games_find(struct games games, const char *path)
{
    for (const struct saved_game *game = games.items; game < &games.items[games.count]; game++) {
        bool found = strcmp(game->about.path, path) == 0;
        for (const struct earlier_copy *copy = game->earlier_copies; copy != NULL;
             copy = copy->next) {
            found |= strcmp(copy->path, path) == 0;
        }
        if (found) {
            return game;
        }
    }
    return NULL;
}

const struct saved_game *games_latest(struct games games, enum latest wanted)
{
    const struct saved_game *latest = NULL;
    for (size_t i = games.count; i-- > 0;) {
        const struct saved_game *game = &games.items[i];
        if ((latest == NULL || game->age < latest->age) && (wanted == LATEST_GAME || game->open) &&
            (wanted != LATEST_IDLE || !append_file_is_busy(game->about.path))) {
            latest = game;
        }
    }
    return latest;
}

const char *games_result(const struct saved_game *game)
{
    if (!has_ended(game)) {
        return "unfinished";
    }
    return game->about.result.outcome == GAME_WON ? "won" : "lost";
}

bool games_is_assisted(const struct saved_game *game)
{
    return log_has_help(game->about.result.tally, game->about.puzzle);
}
