/* Knowledge, set beside plain enumeration of every map that the player cannot tell from theirs. */
#include "support/fixture.h"

#include <limits.h>

#include "base/random.h"
#include "knowledge/knowledge.h"
#include "lands/registry.h"

enum { WIDTH = 3, CELLS = 9, GAMES = 400, MOVES = 7 };
enum { SAND, PIT, BOG, RUINS };

static const char *describe(const struct land *land)
{
    return land->description;
}

static struct sight visit(const struct land *land, struct player *player)
{
    player_add_energy(player, land->energy);
    return (struct sight){0};
}

static int is_near(const struct land *land, const struct map *map, struct position here,
                   struct position treasure)
{
    (void)land, (void)map;
    return position_distance(here, treasure) <= 2;
}

static const char *tell(const struct land *land, int answer)
{
    (void)land;
    return answer != 0 ? "warmer" : "colder";
}

static const struct land_type outside[] = {
    {"ember", describe, visit, .fixed = true, .answer = is_near, .tell = tell}, {.name = NULL}};

static const struct world *load(struct arena *arena, bool fog, int treasures, bool ruins_warn)
{
    const char *text = arena_format(
        arena,
        "map: {width: 3, height: 3, fog: %s, winnable: false}\n"
        "player: {energy: 50, start: [1, 1], start_land: a}\n"
        "lands:\n"
        "  a: {type: plain, symbol: a, description: a, weight: 1}\n"
        "  b: {type: hazard, symbol: b, description: b, weight: 1, looks_like: a, warning: b}\n"
        "  c: {type: plain, symbol: c, description: c, weight: 1, looks_like: a, warning: c,"
        " energy: -1, becomes: a}\n"
        "  d: {type: ruins, symbol: d, description: d, count: %d, looks_like: a%s}\n"
        "  e: {type: signpost, symbol: e, description: e, weight: 1}\n"
        "  f: {type: milestone, symbol: f, description: f, weight: 1}\n"
        "  g: {type: ember, symbol: g, description: g, weight: 1}\n",
        fog ? "true" : "false", treasures, ruins_warn ? ", warning: d" : "");
    const struct loaded_world *loaded = fixture_load(text, registry_with(arena, outside));
    assert_non_null(loaded);
    return &loaded->world;
}

static struct position place_of(int index)
{
    return (struct position){index % WIDTH, index / WIDTH};
}

/* One game, and the lands that each cell has on some map that would have given the same game. */
struct trial {
    const struct world *world;
    const struct view *view;
    struct map *map;
    struct game *game;
    const uint64_t *warnings; /* before the first move, and after each */
    uint64_t possible[CELLS];
};

static bool gives_the_same_game(const struct trial *trial)
{
    const struct view *view = game_view(trial->game);
    game_restart(trial->game, trial->map);
    bool same = view_warnings(view) == trial->warnings[0];
    for (int i = 0; same && i < view_move_count(trial->view); i++) {
        struct move move = view_move(trial->view, i);
        same = game_step(trial->game, move.direction) == STEP_MOVED &&
               view_move(view, i).land == move.land &&
               view_warnings(view) == trial->warnings[i + 1];
    }
    return same && fixture_told_alike(view, trial->view);
}

/* Tries every land on each cell from `index` on. In the fog a clue is as good as sand. */
static void enumerate(struct trial *trial, int index, int treasures)
{
    if (index == CELLS) {
        for (int i = treasures == 0 && gives_the_same_game(trial) ? 0 : CELLS; i < CELLS; i++) {
            trial->possible[i] |= grid_set_of(trial->world, map_land_at(trial->map, place_of(i)));
        }
        return;
    }
    const struct land *shown = map_land_at(known_of(trial->view).map, place_of(index));
    int own = shown != NULL ? grid_value(trial->world, shown) : SAND;
    int last = own == SAND && index != CELLS / 2 ? RUINS : own;
    for (int land = own; land <= last && treasures >= (land == RUINS); land++) {
        map_set_land(trial->map, place_of(index), &trial->world->lands[land]);
        enumerate(trial, index + 1, treasures - (land == RUINS));
    }
}

static void it_never_rules_out_what_is_possible(void **state)
{
    struct random dice = {7};
    int strikes = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        struct arena arena = {0};
        int treasures = 1 + seed / 4 % 2;
        const struct world *world = load(&arena, seed % 2 == 0, treasures, seed / 2 % 2 == 0);
        struct dealer *dealer = dealer_create(world);
        const struct map *map = dealer_deal(dealer, (uint64_t)seed).map;
        struct game *game = game_create(map);
        const struct view *view = game_view(game);
        struct knowledge knowledge = knowledge_of(view, (struct span){0, INT_MAX});
        uint64_t warnings[MOVES + 1] = {view_warnings(view)};
        for (int i = 0; i < MOVES; i++) {
            enum direction way = (enum direction)random_below(&dice, DIRECTION_COUNT);
            const struct land *ahead =
                map_land_at(map, position_step(player_position(view_player(view)), way));
            if (ahead != NULL && !ahead->type->kills && !ahead->type->wins) {
                game_step(game, way);
                warnings[view_move_count(view)] = view_warnings(view);
                knowledge_update(&knowledge);
            }
        }
        knowledge_update(&knowledge);
        struct trial trial = {world, view, map_copy(map), game_create(map), warnings, {0}};
        enumerate(&trial, 0, treasures);
        for (int i = 0; i < CELLS; i++) {
            uint64_t may = knowledge.facts.may[grid_cell(map, place_of(i))];
            assert_int_not_equal(trial.possible[i], 0);
            assert_int_equal(trial.possible[i] & ~may, 0);
            strikes +=
                (may & grid_bit(SAND)) != 0 && (may & grid_bit(RUINS)) == 0 && i != CELLS / 2;
        }
        game_destroy(trial.game);
        map_destroy(trial.map);
        knowledge_free(&knowledge);
        game_destroy(game);
        dealer_destroy(dealer);
        fixture_clean_up(state);
        arena_free(&arena);
    }
    assert_true(strikes > GAMES);
}

static void skipping_the_rings_that_are_struck_already_changes_nothing(void **state)
{
    (void)state;
    const struct loaded_world *loaded =
        fixture_load("map: {width: 12, height: 12, winnable: false}\n"
                     "player: {start_land: sand}\n"
                     "lands:\n"
                     "  sand: {weight: 2, symbol: ., description: sand}\n"
                     "  signpost: {weight: 1, description: a signpost}\n"
                     "  milestone: {type: milestone, weight: 1, description: a milestone}\n"
                     "  ruins: {count: 3, looks_like: sand, description: ruins}\n",
                     NULL);
    struct dealer *dealer = dealer_create(&loaded->world);
    struct random dice = {11};
    int widest = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        const struct map *map = dealer_deal(dealer, seed).map;
        struct game *game = game_create(map);
        struct knowledge quick = knowledge_of(game_view(game), (struct span){0, INT_MAX});
        struct knowledge plain = knowledge_of(game_view(game), (struct span){0, INT_MAX});
        for (int i = 0; i < 40; i++) {
            game_step(game, (enum direction)random_below(&dice, DIRECTION_COUNT));
            plain.clear_radius = 0;
            knowledge_update(&plain);
            knowledge_update(&quick);
            assert_memory_equal(quick.facts.may, plain.facts.may,
                                map->cell_count * sizeof *plain.facts.may);
            widest = number_max(widest, quick.clear_radius);
        }
        knowledge_free(&quick);
        knowledge_free(&plain);
        game_destroy(game);
    }
    dealer_destroy(dealer);
    assert_true(widest > 3);
}

static void a_warning_of_the_one_treasure_leaves_it_four_places(void **state)
{
    (void)state;
    const struct loaded_world *loaded = fixture_load(
        "map: {fog: false, layout: ['......', '.@X...', '......']}\n"
        "lands:\n"
        "  sand: {symbol: ., description: sand}\n"
        "  ruins: {looks_like: sand, warning: It rings hollow, symbol: X, description: a tomb}\n",
        NULL);
    assert_int_equal(playthrough_knowledge(fixture_playthrough(loaded, 1))->facts.places, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_never_rules_out_what_is_possible),
        cmocka_unit_test(skipping_the_rings_that_are_struck_already_changes_nothing),
        cmocka_unit_test(a_warning_of_the_one_treasure_leaves_it_four_places),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
