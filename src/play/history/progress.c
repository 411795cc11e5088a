/* Working out from saved games which levels of a world are won, and which comes next. */
#include "play/history/progress.h"

#include <string.h>

#include "base/number.h"
#include "saves/append_file.h"
#include "treasure/dealer.h"

static const char *first_sentence(struct arena *arena, const char *text)
{
    size_t length = strcspn(text, "\n");
    for (size_t i = length; i-- > 1;) {
        length = text[i] == ' ' && strchr(".!?", text[i - 1]) != NULL ? i : length;
    }
    return arena_copy(arena, text, length);
}

/* A drawn level is won while a recorded route on the same map still wins it, whichever world that
 * was recorded in. */
static void replay_routes(struct level_progress *level, struct games games, const struct map *map,
                          bool puzzle)
{
    int *best = &level->statistics.best;
    for (const struct saved_game *game = games.items; game < &games.items[games.count]; game++) {
        if (game->about.drawn && strcmp(game->about.map, level->map) == 0) {
            struct log_result result = log_replay(game->about.log, map, puzzle);
            level->won |= result.outcome == GAME_WON;
            if (result.best > 0 && !game->practice && (*best == 0 || result.best < *best)) {
                *best = result.best;
            }
        }
    }
}

static struct level_progress describe_level(const struct loaded_world *loaded, struct games games,
                                            struct arena *arena)
{
    struct level_progress level = {
        .number = loaded->level,
        .next = loaded->next_level,
        .is_read = true,
        .name = arena_format(arena, "%s", loaded->name),
        .has_own_name = strcmp(loaded->name, loaded->title) != 0,
        .about = first_sentence(arena, loaded->intro != NULL ? loaded->intro : "")};
    if (loaded->world.layout != NULL) {
        struct dealer *dealer = dealer_create(&loaded->world);
        const struct map *map = dealer_deal(dealer, 0).map;
        level.map = summary_map(&loaded->world, map, arena);
        replay_routes(&level, games, map, loaded->puzzle);
        dealer_destroy(dealer);
    }
    level.rules = summary_rules(loaded, level.map, arena);
    return level;
}

static struct level_progress *read_level(const struct progress *progress, int index)
{
    struct level_progress *level = &progress->levels[index];
    if (!level->is_read) {
        struct load_request request = progress->request;
        request.level = index + 1;
        struct loaded_world *loaded = load_world(&request, UNHEARD);
        *level = loaded != NULL ? describe_level(loaded, progress->history->games, progress->arena)
                                : (struct level_progress){index + 1, .about = "", .is_read = true,
                                                          .left_out = level->left_out};
        loaded_world_destroy(loaded);
    }
    return level;
}

/* A drawn level goes by its map. A dealt one goes by its name or, with none, by its rules. */
static bool is_game_of(const struct level_progress *level, const struct summary *game)
{
    if (level->map != NULL) {
        return strcmp(level->map, game->map) == 0;
    }
    if (level->name == NULL || game->drawn) {
        return false;
    }
    return level->number == 0 || (level->has_own_name ? strcmp(level->name, game->world) == 0
                                                      : strcmp(level->rules, game->rules) == 0);
}

/* Of several levels that fit, a name counts most, and then the rules. The game's own number only
 * tells apart levels that are alike in both. */
static int likeness(const struct level_progress *level, const struct summary *game)
{
    return 4 * (level->has_own_name && strcmp(level->name, game->world) == 0) +
           2 * (strcmp(level->rules, game->rules) == 0) + (level->number == game->level);
}

static bool is_unchanged(const struct level_progress *level, const struct summary *game)
{
    return level->number == game->level && strcmp(level->rules, game->rules) == 0 &&
           strcmp(level->name, game->world) == 0;
}

/* The search goes outwards from the game's own number. In a long pack, the nearest that fits will
 * do.
 */
struct level_progress *progress_level_of(const struct progress *progress,
                                         const struct summary *game)
{
    struct level_progress *found = NULL;
    int own = number_clamp(game->level, 1, progress->count) - 1;
    for (int i = 0; i < 2 * progress->count; i++) {
        int index = own + (i % 2 == 0 ? i / 2 : -1 - i / 2);
        struct level_progress *level =
            index >= 0 && index < progress->count ? read_level(progress, index) : NULL;
        if (level != NULL && is_game_of(level, game) &&
            (found == NULL || likeness(level, game) > likeness(found, game))) {
            found = level;
        }
        if (found != NULL &&
            (progress->count > PROGRESS_MOST_READ_AHEAD || is_unchanged(found, game))) {
            break;
        }
    }
    return found;
}

/* A daily has a way in of its own, so it is the latest game only of its own seed. */
static bool is_on_map(const struct summary *game, const char *seed, bool in_any_level)
{
    if (seed == NULL) {
        return game->day < 0 || game->level > 0;
    }
    struct seed given = seed_parse(seed);
    return game->drawn || strcmp(game->seed, given.text) == 0 ||
           (in_any_level && game->level > 1 &&
            strcmp(game->seed, seed_of_level(&given, game->level).text) == 0);
}

static void add_game(struct progress *progress, const struct saved_game *game, const char *seed,
                     bool in_any_level)
{
    const struct summary *about = &game->about;
    bool may_belong = history_belongs(game, progress->world, about->world);
    struct level_progress *level = may_belong ? progress_level_of(progress, about) : NULL;
    if (level == NULL || !history_belongs(game, progress->world, level->name)) {
        return;
    }
    if (level->map == NULL) {
        statistics_count(&level->statistics, game);
        level->won |= about->result.outcome == GAME_WON;
    }
    if (is_on_map(about, seed, in_any_level) &&
        (level->latest == NULL || game->age < level->latest->age)) {
        level->latest = game;
    }
}

/* A game goes on only while its level is unchanged, and while no other process is playing it. */
static bool is_unfinished(const struct level_progress *level)
{
    const struct saved_game *game = level->latest;
    return game != NULL && game->open && strcmp(game->about.rules, level->rules) == 0 &&
           !append_file_is_busy(game->about.path);
}

const struct level_progress *progress_unfinished(const struct progress *progress)
{
    const struct level_progress *found = NULL;
    for (struct level_progress *level = progress->levels;
         level < &progress->levels[progress->count]; level++) {
        if (is_unfinished(level) && (found == NULL || level->latest->age < found->latest->age)) {
            found = level;
        }
    }
    return found;
}

static int find_next(const struct progress *progress)
{
    if (progress_unfinished(progress) != NULL) {
        return progress_unfinished(progress)->number;
    }
    for (int i = 0; i < progress->count; i++) {
        if (!read_level(progress, i)->won && !progress->levels[i].left_out) {
            return progress->levels[i].number;
        }
    }
    return 0;
}

/* The pack as a whole is told by the level of the request, or else by any that can be loaded. The
 * caller destroys that. */
static struct loaded_world *open_pack(struct progress *progress)
{
    struct loaded_world *loaded = load_world(&progress->request, UNHEARD);
    struct level_walk walk = {.request = progress->request};
    while (loaded == NULL && load_next_level(&walk, UNHEARD)) {
        struct load_request request = progress->request;
        request.level = walk.done;
        loaded = walk.loaded != NULL ? load_world(&request, UNHEARD) : NULL;
    }
    level_walk_end(&walk);
    progress->count = number_max(loaded != NULL ? loaded->level_count : 0, 1);
    progress->levels =
        arena_allocate(progress->arena, (size_t)progress->count, sizeof *progress->levels);
    if (loaded == NULL) {
        progress->levels[0] = (struct level_progress){.about = "", .is_read = true};
        return NULL;
    }
    progress->title = arena_format(progress->arena, "%s", loaded->title);
    progress->world = history_version_of(progress->history, loaded, progress->arena);
    progress->puzzle = loaded->puzzle;
    progress->is_pack = loaded->level > 0;
    progress->levels[number_max(loaded->level, 1) - 1] =
        describe_level(loaded, progress->history->games, progress->arena);
    return loaded;
}

static struct progress no_progress(const struct history *history, struct load_request request,
                                   struct arena *arena)
{
    request.files = history->request.files;
    return (struct progress){.history = history, .request = request, .arena = arena};
}

struct progress progress_open(const struct history *history, struct load_request request,
                              struct arena *arena)
{
    struct progress progress = no_progress(history, request, arena);
    loaded_world_destroy(open_pack(&progress));
    return progress;
}

const struct saved_game *progress_unfinished_in(const struct history *history,
                                                struct load_request request, const char *seed,
                                                struct arena *arena)
{
    struct progress progress = progress_open(history, request, arena);
    const struct level_progress *level =
        &progress.levels[number_clamp(request.level, 1, progress.count) - 1];
    for (size_t i = 0; progress.title != NULL && i < history->games.count; i++) {
        if (is_game_of(level, &history->games.items[i].about)) {
            add_game(&progress, &history->games.items[i], seed, false);
        }
    }
    return is_unfinished(level) ? level->latest : NULL;
}

static void outline_level(const struct progress *progress, const struct loaded_world *pack,
                          int index)
{
    struct level_outline outline = load_outline(pack, index + 1);
    const char *name = outline.name != NULL ? outline.name : progress->title;
    progress->levels[index] = (struct level_progress){
        index + 1, outline.left_out ? NULL : arena_format(progress->arena, "%s", name), .about = "",
        .left_out = outline.left_out};
}

struct progress progress_in(const struct history *history, struct load_request request,
                            const char *seed, struct arena *arena)
{
    request.level = 0;
    struct progress progress = no_progress(history, request, arena);
    struct loaded_world *pack = open_pack(&progress);
    for (int i = 0; i < progress.count; i++) {
        if (!progress.levels[i].is_read) {
            outline_level(&progress, pack, i);
        }
        if (progress.count <= PROGRESS_MOST_READ_AHEAD) {
            read_level(&progress, i);
        }
    }
    loaded_world_destroy(pack);
    for (size_t i = 0; progress.title != NULL && i < history->games.count; i++) {
        add_game(&progress, &history->games.items[i], seed, true);
    }
    progress.next = find_next(&progress);
    for (int i = 0; i < progress.count; i++) {
        progress.playable += !progress.levels[i].left_out;
        progress.won += progress.levels[i].won;
    }
    return progress;
}

const char *progress_say_wins(struct arena *arena, const struct progress *progress)
{
    return arena_format(arena, "%d of %d won", progress->won, progress->playable);
}

const char *progress_say_results(struct arena *arena, const struct level_progress *level)
{
    struct statistics statistics = level->statistics;
    struct buffer words = {0};
    if (level->name == NULL) {
        return level->left_out ? "left out" : "cannot be read";
    }
    if (!level->won && level->latest == NULL && statistics.played == 0) {
        return "";
    }
    if (statistics.played > 0) {
        buffer_format(&words, "won %d of %d", statistics.won, statistics.played);
    } else if (level->won) {
        buffer_add(&words, "won");
    }
    if (statistics.best > 0) {
        buffer_format(&words, ", best %d", statistics.best);
    }
    if (is_unfinished(level)) {
        buffer_separate(&words, ", ");
        buffer_format(&words, "at move %d", level->latest->about.result.moves);
    }
    return arena_keep(arena, &words);
}
