/* Small worlds for the unit tests. */
#include "support/fixture.h"

#include <string.h>

#include "ui/settings/keymap.h"

enum { MOST_KEPT = 1024 };

static const char CLASSIC[] =
    "lands:\n"
    "  desert: {description: a desert, outcome: Hot, energy: -2, weight: 1, symbol: .}\n"
    "  forest: {description: a forest, outcome: Dark, energy: -1, weight: 1, symbol: T}\n"
    "  orchard: {description: an orchard, outcome: Sweet, energy: 2, weight: 1, symbol: o}\n"
    "  lake: {description: a lake, outcome: Wet, energy: 1, weight: 1, symbol: '~'}\n"
    "  ruins: {description: ruins, outcome: Gold, count: 1, min_distance: 3, symbol: X}\n"
    "  wall: {type: barrier, description: a wall, outcome: Too high, symbol: '#'}\n"
    "  lookout: {description: a tower, outcome: High, symbol: L}\n"
    "  signpost: {description: a sign, outcome: Read, symbol: S}\n"
    "  berries: {description: berries, outcome: Yum, energy: 3, becomes: forest, symbol: b}\n"
    "  crust: {description: a crust, outcome: Crack, becomes: wall, symbol: c}\n";

static struct {
    struct loaded_world *worlds[MOST_KEPT];
    int world_count;
    struct playthrough *hunts[MOST_KEPT];
    int playthrough_count;
    struct game *games[MOST_KEPT];
    int game_count;
    struct buffer messages;
} kept;

static const struct loaded_world *load(struct load_request request, const char *yaml)
{
    struct diagnostics diagnostics = {0};
    request.world = "test.yaml";
    struct loaded_world *loaded = load_world_bytes(&request, yaml, strlen(yaml), &diagnostics);
    buffer_truncate(&kept.messages, 0);
    diagnostics_take(&diagnostics, &kept.messages, false);
    assert_true(kept.world_count < MOST_KEPT);
    kept.worlds[kept.world_count++] = loaded;
    return loaded;
}

const struct loaded_world *fixture_world(const char *const *overrides)
{
    struct load_request request = {.overrides = overrides};
    while (overrides[request.override_count] != NULL) {
        request.override_count++;
    }
    return load(request, CLASSIC);
}

const struct loaded_world *fixture_load(const char *yaml, const struct land_type *registry)
{
    return load((struct load_request){.registry = registry}, yaml);
}

const char *fixture_messages(void)
{
    return buffer_text(&kept.messages);
}

struct playthrough *fixture_playthrough(const struct loaded_world *loaded, uint64_t seed)
{
    if (loaded == NULL) {
        fail_msg("the world was refused:\n%s", fixture_messages());
    }
    struct dealer *dealer = dealer_create(&loaded->world);
    struct record record = {.loaded = loaded,
                            .seed = seed_of_number(seed),
                            .started = timestamp_now(),
                            .map = map_copy(dealer_deal(dealer, seed).map)};
    assert_true(kept.playthrough_count < MOST_KEPT);
    kept.hunts[kept.playthrough_count] = playthrough_create(&record, 0);
    record_free(&record);
    dealer_destroy(dealer);
    return kept.hunts[kept.playthrough_count++];
}

const struct map *fixture_map(const struct loaded_world *loaded, uint64_t seed)
{
    return fixture_playthrough(loaded, seed)->record.map;
}

struct game *fixture_game(const struct loaded_world *loaded, uint64_t seed)
{
    kept.games[kept.game_count] = game_create(fixture_map(loaded, seed));
    return kept.games[kept.game_count++];
}

enum step_result fixture_walk(struct game *game, const char *route)
{
    static const char letters[] = "nswe";
    enum step_result result = STEP_MOVED;
    for (; *route != '\0'; route++) {
        result = game_step(game, (enum direction)(strchr(letters, *route) - letters));
    }
    return result;
}

struct reply fixture_play(struct playthrough *play, const char *keys)
{
    struct reply reply = {0};
    struct keymap keymap = keymap_default();
    for (; *keys != '\0'; keys++) {
        reply = playthrough_do(play, keymap_command(&keymap, *keys));
    }
    return reply;
}

const char *fixture_words(const struct playthrough *play, enum part part)
{
    struct scene scene = scene_opening(play);
    return scene_words(&scene, part);
}

const char *fixture_news(const struct playthrough *play, struct reply reply)
{
    struct scene scene = scene_after(play, reply);
    return scene_words(&scene, PART_NEWS);
}

int fixture_clean_up(void **state)
{
    (void)state;
    while (kept.game_count > 0) {
        game_destroy(kept.games[--kept.game_count]);
    }
    while (kept.playthrough_count > 0) {
        playthrough_destroy(kept.hunts[--kept.playthrough_count]);
    }
    while (kept.world_count > 0) {
        loaded_world_destroy(kept.worlds[--kept.world_count]);
    }
    buffer_free(&kept.messages);
    return 0;
}

void fixture_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        fail_msg("%s:%d: \"%s\" is not in:\n%s", file, line, part, text);
    }
}

bool fixture_told_alike(const struct view *view, const struct view *other)
{
    bool same = true;
    for (int i = 0; same && i < view_clue_count(view); i++) {
        struct clue a = view_clue(view, i);
        struct clue b = view_clue(other, i);
        same = a.bearing.east == b.bearing.east && a.bearing.south == b.bearing.south &&
               a.distance == b.distance && a.answer == b.answer;
    }
    return same;
}
