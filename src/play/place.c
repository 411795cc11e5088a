/* Where a player is in a world and its levels. */
#include "play/place.h"

#include <string.h>

#include "base/number.h"
#include "saves/fingerprint.h"
#include "treasure/dealer.h"

static const char *first_sentence(struct arena *arena, const char *text)
{
    size_t length = strcspn(text, "\n");
    for (size_t i = length; i-- > 1;) {
        length = text[i] == ' ' && strchr(".!?", text[i - 1]) != NULL ? i : length;
    }
    return arena_copy(arena, text, length);
}

static struct level_place describe_level(const struct loaded_world *loaded, struct arena *arena)
{
    const struct world *world = &loaded->world;
    struct dealer *dealer = world->layout != NULL ? dealer_create(world) : NULL;
    uint64_t map = dealer != NULL ? fingerprint_of_map(world, dealer_deal(dealer, 0).map) : 0;
    dealer_destroy(dealer);
    return (struct level_place){loaded->level,
                                arena_format(arena, "%s", loaded->name),
                                first_sentence(arena, loaded->intro != NULL ? loaded->intro : ""),
                                world->layout != NULL,
                                fingerprint_of_level(loaded, map),
                                .standing.played = 0};
}

/* The level that a game was played in, or NULL. A level is known by what is in it, so it may have
 * moved since. Only among levels that are just alike does the game's own number decide. */
static struct level_place *level_of(const struct place *place, const struct past_game *game)
{
    struct level_place *found = NULL;
    for (struct level_place *level = place->levels; level < &place->levels[place->count]; level++) {
        if (level->name != NULL && level->identity == game->identity &&
            (found == NULL || level->number == game->level)) {
            found = level;
        }
    }
    return found;
}

/* The unfinished game that was played last, or NULL: of one level, or with 0 of any. A dealt map
 * must be that of the seed, unless that is NULL. A later game in a level replaces the others. */
static const struct past_game *find_unfinished(const struct place *place, int number,
                                               const char *seed)
{
    const struct history *history = place->history;
    const struct past_game *found = NULL;
    for (int i = 0; i < place->count; i++) {
        const struct level_place *level = &place->levels[i];
        const struct past_game *latest = NULL;
        for (size_t j = 0; j < history->game_count && (number == 0 || number == i + 1); j++) {
            const struct past_game *game = &history->games[j];
            if (game->identity == level->identity && level_of(place, game) == level &&
                (level->drawn || seed == NULL || strcmp(game->seed, seed_parse(seed).text) == 0) &&
                (latest == NULL || game->age < latest->age)) {
                latest = game;
            }
        }
        if (latest != NULL && latest->result.status == GAME_PLAYING &&
            (found == NULL || latest->age < found->age)) {
            found = latest;
        }
    }
    return found;
}

static int find_next(const struct place *place)
{
    const struct past_game *unfinished = find_unfinished(place, 0, NULL);
    if (unfinished != NULL) {
        return level_of(place, unfinished)->number;
    }
    for (int i = 0; i < place->count; i++) {
        if (!place->levels[i].standing.ever_won) {
            return place->levels[i].number;
        }
    }
    return 0;
}

struct place place_in(const struct history *history, struct load_request request,
                      struct arena *arena)
{
    struct place place = {.history = history};
    request.level = 0;
    struct diagnostics *unheard = UNHEARD;
    for (struct level_walk walk = {.request = request}; load_next_level(&walk, unheard);) {
        if (place.levels == NULL) {
            place.levels =
                arena_allocate(arena, (size_t)number_max(walk.count, 1), sizeof *place.levels);
        }
        struct level_place broken = {.number = walk.count > 0 ? place.count + 1 : 0};
        place.levels[place.count++] =
            walk.loaded != NULL ? describe_level(walk.loaded, arena) : broken;
    }
    for (size_t i = history->game_count; i-- > 0;) {
        struct level_place *level = level_of(&place, &history->games[i]);
        if (level != NULL) {
            history_count(&level->standing, &history->games[i]);
        }
    }
    place.next = find_next(&place);
    return place;
}

const char *place_say_results(struct arena *arena, const struct level_place *level)
{
    struct standing standing = level->standing;
    const char *wins = arena_format(arena, "won %d of %d", standing.won, standing.played);
    if (level->name == NULL) {
        return "cannot be read";
    }
    if (standing.best > 0) {
        return arena_format(arena, "%s, best %d", wins, standing.best);
    }
    if (standing.ever_won && standing.won == 0) {
        return standing.played > 0 ? arena_format(arena, "%s, won in practice", wins)
                                   : "won in practice";
    }
    return standing.played > 0 ? wins : "";
}

/* The unfinished game, unless another process is playing it. */
static const struct past_game *find_idle(const struct place *place, int number, const char *seed)
{
    const struct past_game *game = find_unfinished(place, number, seed);
    return game != NULL && !append_file_is_busy(game->path) ? game : NULL;
}

/* The game may be from an earlier state of its pack, so it is told where it stands in this one. */
static bool go_on(struct session *session, const struct place *place, const struct past_game *game)
{
    const char *pack = arena_format(&session->arena, "%s", session->loaded->origin);
    int number = level_of(place, game)->number;
    if (!session_resume(session, game->path)) {
        return false;
    }
    session->loaded->level = number;
    session->loaded->level_count = number > 0 ? place->count : 0;
    session->loaded->series = number > 0 ? pack : NULL;
    return true;
}

bool place_open(struct session *session, enum opening opening, const char *seed)
{
    struct arena *arena = &session->arena;
    struct load_request *request = &session->request;
    bool is_pack = session->loaded->level > 0;
    bool random = seed == NULL && !is_pack && session->loaded->world.layout == NULL;
    bool may_go_on = opening == OPEN_ANY_MAP || (opening == OPEN_ON_MAP && !random);
    if (!may_go_on && (!is_pack || request->level > 0)) {
        return session_deal(session, seed);
    }
    struct place place = place_in(history_load_quietly(request->registry, arena), *request, arena);
    const struct past_game *game =
        find_idle(&place, request->level, opening == OPEN_ANY_MAP ? NULL : seed);
    if (may_go_on && game != NULL) {
        return go_on(session, &place, game);
    }
    if (request->level == 0 && place.next > 1) {
        request->level = place.next;
        diagnostics_free(session->diagnostics); /* They were about the first level. */
        return session_load(session) && session_deal(session, seed);
    }
    return session_deal(session, seed);
}

bool place_next_level(struct session *session)
{
    if (!session_next_level(session)) {
        return false;
    }
    if (!session->autosaves) {
        return true;
    }
    struct load_request request = session->request;
    request.world = session->loaded->series;
    request.mention = NOWHERE;
    struct place place =
        place_in(history_load_quietly(request.registry, &session->arena), request, &session->arena);
    const struct past_game *game =
        find_idle(&place, session->loaded->level, session->hunt->record.seed.text);
    if (game != NULL) {
        go_on(session, &place, game); /* If it cannot be read after all, the new game stands. */
    }
    return true;
}

bool place_is_shipped(const struct loaded_world *loaded, const char *world, bool named)
{
    struct loaded_world *shipped =
        load_world(&(struct load_request){world, .shipped_only = true}, UNHEARD);
    bool same = shipped != NULL && (!named || strcmp(shipped->name, loaded->name) == 0) &&
                fingerprint_of_rules(&shipped->world, 0) == fingerprint_of_rules(&loaded->world, 0);
    loaded_world_destroy(shipped);
    return same;
}
