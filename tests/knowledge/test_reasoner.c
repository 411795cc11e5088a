/* The reasoner and the judging of guesses, set beside plain enumeration on small random hunts. */
#include "support/fixture.h"

#include <limits.h>
#include <string.h>

#include "base/random.h"
#include "knowledge/guess.h"
#include "knowledge/reasoner.h"

enum { WIDTH = 4, HEIGHT = 3, CELLS = WIDTH * HEIGHT, GAMES = 1500, MOVES = 12, MOST_RULES = 48 };
enum { SAND, BOG, PIT, RUINS, LAKE, CAIRN, TOWER, SCROLL, SIGNPOST, MILESTONE, LANDS };

static const char *pick_area(struct random *dice)
{
    static const char *const areas[] = {"around", "around",        "beside",       "row",
                                        "column", "[row, column]", "[around, row]"};
    return areas[random_below(dice, sizeof areas / sizeof *areas)];
}

static const char *pick_counted(struct random *dice)
{
    static const char *const lands[] = {"[b, c, d]", "[b, c, d]", "[b, d]", "[b, c]", "c", "a"};
    return lands[random_below(dice, sizeof lands / sizeof *lands)];
}

/* The lands are named by letters, in the order of the enum. There are 2 bogs and 1 pit. */
static const struct world *load(struct arena *arena, struct random *dice, bool fog)
{
    const char *areas[] = {NULL, NULL, NULL};
    const char *counted[] = {NULL, NULL, NULL};
    const char *warnings[] = {NULL, NULL, NULL};
    for (int i = 0; i < 3; i++) {
        areas[i] = pick_area(dice);
        counted[i] = pick_counted(dice);
        warnings[i] = random_below(dice, 4) == 0 ? ", warning: hush" : "";
    }
    const char *text = arena_format(
        arena,
        "map: {width: 4, height: 3, fog: %s, winnable: logic}\n"
        "player: {energy: 50, start: [1, 1], start_land: f}\n"
        "lands:\n"
        "  a: {type: plain, symbol: a, description: a, weight: 1}\n"
        "  b: {type: plain, symbol: b, description: b, count: 2, looks_like: a, energy: -1%s}\n"
        "  c: {type: hazard, symbol: c, description: c, count: 1, looks_like: a%s}\n"
        "  d: {type: ruins, symbol: d, description: d, count: 1, looks_like: a%s}\n"
        "  e: {type: plain, symbol: e, description: e, weight: 1}\n"
        "  f: {type: counter, symbol: f, description: f, weight: 1, counts: %s, area: %s}\n"
        "  g: {type: counter, symbol: g, description: g, weight: 1, counts: %s, area: %s}\n"
        "  h: {type: counter, symbol: h, description: h, weight: 1, counts: %s, area: %s,"
        " from: %s}\n"
        "  i: {type: signpost, symbol: i, description: i, weight: 1}\n"
        "  j: {type: milestone, symbol: j, description: j, weight: 1}\n",
        fog ? "true" : "false", warnings[0], warnings[1], warnings[2], counted[0], areas[0],
        counted[1], areas[1], fog ? counted[2] : "e", areas[2], fog ? "here" : "treasure");
    const struct loaded_world *loaded = fixture_load(text, NULL);
    if (loaded == NULL) {
        fail_msg("%s", fixture_messages());
    }
    return &loaded->world;
}

static struct position place_of(int index)
{
    return (struct position){index % WIDTH, index / WIDTH};
}

/* A game that is some way in, on a map that was shuffled and not dealt, so it may need guesses. */
struct trial {
    const struct world *world;
    struct map *map;
    struct game *game;
    const struct view *view;
    struct knowledge knowledge;
    uint64_t warnings[MOVES + 1]; /* before the first move, and after each */
};

static struct map *shuffle_map(const struct world *world, struct random *dice)
{
    enum { START = WIDTH + 1 };
    int lands[CELLS] = {BOG, BOG, PIT, RUINS, SAND, SAND, CAIRN, CAIRN, TOWER};
    for (int i = CELLS - 3; i < CELLS - 1; i++) {
        lands[i] = LAKE + random_below(dice, LANDS - LAKE);
    }
    for (int i = CELLS - 2; i > 0; i--) {
        int other = random_below(dice, i + 1);
        int land = lands[i];
        lands[i] = lands[other];
        lands[other] = land;
    }
    lands[CELLS - 1] = lands[START];
    lands[START] = CAIRN;
    struct map *map = map_create(world);
    for (int i = 0; i < CELLS; i++) {
        map_set_land(map, place_of(i), &world->lands[lands[i]]);
    }
    return map;
}

static struct trial begin_trial(struct arena *arena, struct random *dice, bool fog)
{
    struct trial trial = {.world = load(arena, dice, fog)};
    trial.map = shuffle_map(trial.world, dice);
    trial.game = game_create(trial.map);
    trial.view = game_view(trial.game);
    trial.warnings[0] = view_warnings(trial.view);
    for (int i = 0; i < MOVES; i++) {
        enum direction way = (enum direction)random_below(dice, DIRECTION_COUNT);
        struct position next = position_step(player_position(view_player(trial.view)), way);
        const struct land *ahead =
            map_contains(trial.map, next) ? map_land_at(trial.map, next) : NULL;
        if (ahead != NULL && !ahead->type->kills && !ahead->type->wins) {
            game_step(trial.game, way);
            trial.warnings[view_move_count(trial.view)] = view_warnings(trial.view);
        }
    }
    trial.knowledge = knowledge_of(trial.view, (struct span){0, INT_MAX});
    knowledge_update(&trial.knowledge);
    return trial;
}

static void end_trial(struct trial *trial, struct arena *arena)
{
    knowledge_free(&trial->knowledge);
    game_destroy(trial->game);
    map_destroy(trial->map);
    arena_free(arena);
    fixture_clean_up(NULL);
}

/* A count, with a bit for each of its cells. */
struct rule {
    unsigned cells;
    uint64_t lands;
    int least;
    int most;
};

/* One step of reasoning, done by trying each land on each cell of its rules. */
struct step {
    struct rule rules[WORLD_MAX_DEPTH];
    int depth;
    uint64_t *may;
    uint64_t chosen[CELLS];
    uint64_t allowed[CELLS];
};

static bool breaks_a_rule(const struct step *step, int decided)
{
    for (int i = 0; i < step->depth; i++) {
        struct rule rule = step->rules[i];
        int sum = 0;
        int left = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            bool member = (rule.cells >> cell & 1U) != 0;
            sum += member && cell < decided && (step->chosen[cell] & rule.lands) != 0;
            left += member && cell >= decided;
        }
        if (sum > rule.most || sum + left < rule.least) {
            return true;
        }
    }
    return false;
}

/* Lands that the step's rules count alike are tried together. */
static uint64_t lands_alike(const struct step *step, int cell, uint64_t land)
{
    uint64_t alike = step->may[cell];
    for (int i = 0; i < step->depth; i++) {
        struct rule rule = step->rules[i];
        if ((rule.cells >> cell & 1U) != 0) {
            alike &= (rule.lands & land) != 0 ? rule.lands : ~rule.lands;
        }
    }
    return alike;
}

static void try_lands(struct step *step, int cell)
{
    if (breaks_a_rule(step, cell)) {
        return;
    }
    if (cell == CELLS) {
        for (int i = 0; i < CELLS; i++) {
            step->allowed[i] |= step->chosen[i];
        }
        return;
    }
    for (uint64_t left = step->may[cell]; left != 0; left &= ~step->chosen[cell]) {
        step->chosen[cell] = lands_alike(step, cell, left & (~left + 1));
        try_lands(step, cell + 1);
    }
}

/* Takes the step's rules with every choice of up to `more` others. */
static void try_subsets(struct step step, const struct rule *rules, int count, int more)
{
    if (more == 0 || count == 0) {
        try_lands(&step, 0);
        memcpy(step.may, step.allowed, sizeof step.allowed);
        return;
    }
    try_subsets(step, rules + 1, count - 1, more);
    step.rules[step.depth++] = rules[0];
    try_subsets(step, rules + 1, count - 1, more - 1);
}

static void deduce_plainly(const struct trial *trial, int depth, uint64_t *may)
{
    const struct facts *facts = &trial->knowledge.facts;
    struct rule rules[MOST_RULES] = {{(1U << CELLS) - 1, grid_bit(RUINS), 1, 1}};
    assert_true(facts->count_total < MOST_RULES);
    for (int i = 0; i < facts->count_total; i++) {
        const struct count *count = &facts->counts[i];
        rules[i + 1] = (struct rule){0, count->lands, count->least, count->most};
        for (int cell = 0; cell < CELLS; cell++) {
            bool member = facts_has_member(facts, count, grid_cell(trial->map, place_of(cell)));
            rules[i + 1].cells |= (unsigned)member << cell;
        }
    }
    uint64_t before[CELLS];
    do {
        memcpy(before, may, sizeof before);
        try_subsets((struct step){.may = may}, rules, facts->count_total + 1, depth);
    } while (memcmp(before, may, sizeof before) != 0);
}

static void assert_reasoner_gives(const struct trial *trial, int depth, bool traces,
                                  const uint64_t *may)
{
    struct reasoner *reasoner = reasoner_create(trial->knowledge.map, trial->knowledge.census);
    facts_assign(&reasoner->facts, &trial->knowledge.facts);
    reasoner_begin(reasoner);
    if (traces) {
        reasoner_keep_trace(reasoner);
    }
    reasoner_deduce(reasoner, depth);
    for (int i = 0; i < CELLS; i++) {
        uint64_t truth = grid_set_of(trial->world, map_land_at(trial->map, place_of(i)));
        assert_int_equal(reasoner->facts.may[grid_cell(trial->map, place_of(i))], may[i]);
        assert_int_equal(may[i] & truth, truth);
    }
    reasoner_destroy(reasoner);
}

static void each_depth_strikes_just_what_so_many_counts_rule_out(void **state)
{
    (void)state;
    struct random dice = {11};
    int gains[WORLD_MAX_DEPTH + 1] = {0};
    for (int game = 0; game < GAMES; game++) {
        struct arena arena = {0};
        struct trial trial = begin_trial(&arena, &dice, game % 3 == 0);
        uint64_t may[CELLS];
        for (int i = 0; i < CELLS; i++) {
            may[i] = trial.knowledge.facts.may[grid_cell(trial.map, place_of(i))];
        }
        for (int depth = 1; depth <= WORLD_MAX_DEPTH; depth++) {
            uint64_t before[CELLS];
            memcpy(before, may, sizeof before);
            deduce_plainly(&trial, depth, may);
            gains[depth] += memcmp(before, may, sizeof before) != 0;
            assert_reasoner_gives(&trial, depth, false, may);
            assert_reasoner_gives(&trial, depth, true, may);
        }
        end_trial(&trial, &arena);
    }
    for (int depth = 1; depth <= WORLD_MAX_DEPTH; depth++) {
        assert_in_range(gains[depth], 5, GAMES);
    }
}

/* Another map, on which the trial's moves are made again. */
struct rival {
    const struct trial *trial;
    struct map *map;
    struct game *game;
    int left[RUINS + 1]; /* how many bogs, pits and ruins are still to be placed */
    bool trapped[CELLS]; /* whether a map that gives the same game has a trap there */
};

static bool gives_the_same_game(const struct rival *rival)
{
    const struct trial *trial = rival->trial;
    const struct view *view = game_view(rival->game);
    game_restart(rival->game, rival->map);
    bool same = view_warnings(view) == trial->warnings[0];
    for (int i = 0; same && i < view_move_count(trial->view); i++) {
        same = game_step(rival->game, view_move(trial->view, i).direction) == STEP_MOVED &&
               view_warnings(view) == trial->warnings[i + 1];
    }
    return same && fixture_told_alike(view, trial->view);
}

/* In the fog, a lake stands for all the lands that no counter counts. */
static void try_maps(struct rival *rival, int index)
{
    const struct trial *trial = rival->trial;
    if (rival->left[BOG] + rival->left[PIT] + rival->left[RUINS] > CELLS - index) {
        return;
    }
    if (index == CELLS) {
        for (int i = gives_the_same_game(rival) ? 0 : CELLS; i < CELLS; i++) {
            int land = grid_value(trial->world, map_land_at(rival->map, place_of(i)));
            rival->trapped[i] |= land == BOG || land == PIT;
        }
        return;
    }
    const struct land *shown = map_land_at(trial->knowledge.map, place_of(index));
    int first = shown != NULL ? grid_value(trial->world, shown) : SAND;
    bool visited = known_is_visited(trial->view, grid_cell(trial->map, place_of(index)));
    int last = first == SAND && !visited ? RUINS : first;
    for (int land = first; land <= (shown != NULL ? last : LAKE); land++) {
        bool limited = land >= BOG && land <= RUINS;
        if (!limited || rival->left[land] > 0) {
            rival->left[limited ? land : SAND]--;
            map_set_land(rival->map, place_of(index), &trial->world->lands[land]);
            try_maps(rival, index + 1);
            rival->left[limited ? land : SAND]++;
        }
    }
}

static void a_step_is_a_guess_just_when_a_map_that_fits_has_a_trap_there(void **state)
{
    (void)state;
    struct random dice = {12};
    int guesses = 0;
    int proofs = 0;
    for (int game = 0; game < GAMES; game++) {
        struct arena arena = {0};
        struct trial trial = begin_trial(&arena, &dice, game % 10 == 0);
        struct rival rival = {&trial, map_copy(trial.map), game_create(trial.map),
                              .left = {[BOG] = 2, [PIT] = 1, [RUINS] = 1}};
        try_maps(&rival, 0);
        for (int i = 0; i < CELLS; i++) {
            int cell = grid_cell(trial.map, place_of(i));
            assert_int_equal(guess_allows_trap(&trial.knowledge, cell), rival.trapped[i]);
            guesses += rival.trapped[i];
            proofs += !rival.trapped[i] && !knowledge_is_plainly_safe(&trial.knowledge, cell);
        }
        game_destroy(rival.game);
        map_destroy(rival.map);
        end_trial(&trial, &arena);
    }
    assert_true(guesses > GAMES);
    assert_true(proofs > GAMES / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_depth_strikes_just_what_so_many_counts_rule_out),
        cmocka_unit_test(a_step_is_a_guess_just_when_a_map_that_fits_has_a_trap_there),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
