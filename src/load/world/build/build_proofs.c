/* Checking that a fair world, a hunt by logic or a dealt puzzle has only what its proof covers. */
#include "load/world/build/build_proofs.h"

#include "engine/census.h"
#include "engine/clue.h"
#include "search/par.h"
#include "treasure/dealer.h"

static struct location or_at_winnable(const struct draft *draft, struct location location)
{
    return location.source != NULL ? location : draft->values[KEY_WINNABLE].location;
}

/* The keys that both par and the reasoner cover. Any other is refused until someone has proved it,
 * and has listed it here. The keys of particular types are left to the check of the types. */
static const bool allowed[KEY_TOTAL] = {
    [KEY_EXTENDS] = true,      [KEY_NAME] = true,         [KEY_INTRO] = true,
    [KEY_OUTRO] = true,        [KEY_LEVELS] = true,       [KEY_WIDTH] = true,
    [KEY_HEIGHT] = true,       [KEY_LAYOUT] = true,       [KEY_WINNABLE] = true,
    [KEY_FOG] = true,          [KEY_START_ENERGY] = true, [KEY_MAX_ENERGY] = true,
    [KEY_SPARE_ENERGY] = true, [KEY_START] = true,        [KEY_START_LAND] = true,
    [KEY_ITEM_START] = true,   [KEY_ITEM_MAX] = true,     [KEY_LABEL] = true,
    [KEY_RUNS_OUT] = true,     [KEY_TYPE] = true,         [KEY_DESCRIPTION] = true,
    [KEY_OUTCOME] = true,      [KEY_ENERGY] = true,       [KEY_WEIGHT] = true,
    [KEY_COUNT] = true,        [KEY_MIN_DISTANCE] = true, [KEY_MAX_DISTANCE] = true,
    [KEY_RADIUS] = true,       [KEY_DIRECTION] = true,    [KEY_TO] = true,
    [KEY_REFUSAL] = true,      [KEY_SYMBOL] = true,       [KEY_ICON] = true,
    [KEY_COLOR] = true,        [KEY_LAND_LABEL] = true,   [KEY_HIDDEN] = true,
    [KEY_PATCH] = true,        [KEY_ID] = true,           [KEY_PLAYER_ICON] = true,
    [KEY_WEEK] = true,         [KEY_COUNTS] = true,       [KEY_AREA] = true,
    [KEY_FROM] = true,         [KEY_DEPTH] = true,
};

static const char *kind_of(const struct world *world)
{
    return world->fair ? "a fair world" : "a hunt by logic";
}

/* `name` is that of the world, the land or the item. In a fair world only the ruins may look like
 * another land. */
static void check_keys(const struct loaded_world *loaded, const struct value *values,
                       const char *name, bool ruins)
{
    bool logic = loaded->world.logic;
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        bool suits = allowed[id] || (id == KEY_LOOKS_LIKE && (ruins || logic)) ||
                     (logic && (id == KEY_WARNING || id == KEY_INSIGHTS));
        if (values[id].state == VALUE_GIVEN && !suits) {
            report_error(loaded->diagnostics, values[id].location,
                         "%s cannot have '%s', as '%s' does", kind_of(&loaded->world),
                         world_keys[id].name, name);
            report_help(loaded->diagnostics, "set it to null, or set map.winnable to true%s",
                        logic ? " and map.insights to null" : "");
        }
    }
}

static void check_land(const struct loaded_world *loaded, const struct census *census, int index)
{
    const struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    const struct value *values = draft->lands[index]->values;
    const struct land *land = &loaded->lands[index];
    struct effect effect = effect_of(world, land);
    bool unfair = world->fair && (land->type->kills || clue_counts_here(land));
    check_keys(loaded, values, land->name, land->type->wins);
    if (!land->type->blocks && (unfair || effect.carries || effect.sight.radius > 0)) {
        report_error(loaded->diagnostics,
                     location_later(draft->lands[index]->location, values[KEY_TYPE].location),
                     "%s cannot have the type %s, as '%s' does", kind_of(world), land->type->name,
                     land->name);
        report_help(loaded->diagnostics,
                    "it may hold plain lands, barriers, signposts, milestones%s and one ruins",
                    world->logic             ? ", counters, hazards"
                    : clue_counts_here(land) ? ", counters with 'from: treasure'"
                                             : "");
    } else if (effect.gain > 0) {
        report_error(loaded->diagnostics, values[KEY_ENERGY].location,
                     "in %s no land may add energy, as '%s' does", kind_of(world), land->name);
        report_help(loaded->diagnostics,
                    "give it an energy of 0%s, or remove the land with '%s: null'",
                    world->fair ? " or less" : "", land->name);
    } else if (world->logic && effect.gain < 0 && (census->traps & grid_bit(index)) == 0) {
        report_error(loaded->diagnostics, values[KEY_ENERGY].location,
                     "in a hunt by logic only a trap may cost energy, and '%s' is none",
                     land->name);
        report_help(loaded->diagnostics, "give it an energy of 0%s",
                    land->type->wins ? "" : ", or hide it with 'looks_like'");
    }
}

static void check_logic(const struct loaded_world *loaded, const struct census *census)
{
    const struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    struct diagnostics *diagnostics = loaded->diagnostics;
    struct location cause = draft_later(draft->values, KEY_WINNABLE, KEY_INSIGHTS);
    if (census->most_treasures > 1) {
        report_error(diagnostics, cause, "a hunt by logic has just one cell of ruins");
        report_help(diagnostics,
                    "give one land of that type 'count: 1' and no weight, or draw one");
    }
    if (world->width * world->height > WORLD_MAX_PUZZLE_CELLS) {
        report_error(diagnostics, location_later(cause, draft_size_location(draft)),
                     "a hunt by logic has at most %d cells, and this has %d",
                     WORLD_MAX_PUZZLE_CELLS, world->width * world->height);
        report_help(diagnostics, "make the map smaller: 7 by 7 is room enough for a hard one");
    }
    if (!world->winnable) {
        report_error(diagnostics, cause, "a map with insights is winnable by logic");
        report_help(diagnostics, "set map.winnable to logic, or map.insights to null");
    }
    if (world->sets_insights && world->insights > 0 && world->depth == 1) {
        report_error(diagnostics, draft_later(draft->values, KEY_INSIGHTS, KEY_DEPTH),
                     "an insight puts clues together, which takes a depth of 2 or 3");
        report_help(diagnostics, "raise map.depth, or set map.insights to 0");
    }
}

static void check_sites(const struct loaded_world *loaded, const struct census *census,
                        const struct land *ruins)
{
    const struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    struct diagnostics *diagnostics = loaded->diagnostics;
    const struct named_draft *written = draft->lands[ruins - loaded->lands];
    const struct land *site = ruins->looks_like;
    if (census->most_treasures > 1) {
        report_error(diagnostics, written->location, "a fair world has just one cell of ruins");
        report_help(diagnostics,
                    "give one land of that type 'count: 1' and no weight, or draw one");
        return;
    }
    if (site == NULL || site->type->wins || site != par_site_land(world)) {
        report_error(diagnostics, written->location, "in a fair world the ruins hide among sites");
        report_help(diagnostics,
                    "give '%s' alone a 'looks_like', naming a plain land with a count such as 7",
                    ruins->name);
        return;
    }
    const struct named_draft *sites = draft->lands[site - loaded->lands];
    bool weighted = world->layout == NULL && site->weight > 0;
    int count = 1 + (weighted ? site->count : census->cells[site - loaded->lands]);
    if (world->start_land == site) {
        report_error(diagnostics, or_at_winnable(draft, draft->values[KEY_START_LAND].location),
                     "the start cannot be a site");
        report_help(diagnostics, "set player.start_land to another land than '%s'", site->name);
    } else if (count > PAR_MOST_SITES || (count < PAR_FEWEST_SITES && !weighted)) {
        report_error(diagnostics,
                     location_later(sites->location, sites->values[KEY_COUNT].location),
                     "a fair world has %d to %d sites, the ruins included, but this has %d",
                     PAR_FEWEST_SITES, PAR_MOST_SITES, count);
        report_help(diagnostics, "change how many cells hold '%s'", site->name);
    }
}

static void check_size(const struct loaded_world *loaded, const struct census *census)
{
    const struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    int clues = 0;
    for (int i = 0; i < world->land_count; i++) {
        bool locates = effect_of(world, &world->lands[i]).locates;
        if (locates && &world->lands[i] != par_site_land(world)) {
            clues += world->layout != NULL ? census->cells[i] : world->lands[i].count;
        }
    }
    if (world->width * world->height > PAR_MOST_CELLS || clues > PAR_MOST_CLUES) {
        report_error(loaded->diagnostics, or_at_winnable(draft, draft_size_location(draft)),
                     "this is too large to prove fair: the limits are %d cells and %d clues",
                     PAR_MOST_CELLS, PAR_MOST_CLUES);
        report_help(loaded->diagnostics, "make the map smaller, or set map.winnable to true");
    }
}

static void check_layout(const struct loaded_world *loaded)
{
    struct dealer *dealer = dealer_create(&loaded->world);
    if (dealer_deal(dealer, 0).hopeless) {
        report_error(loaded->diagnostics, loaded->draft->values[KEY_LAYOUT].location,
                     "this layout has no par within max_energy, so it is not fair");
        report_help(loaded->diagnostics,
                    "open a way to every site, start on none of them, or raise player.max_energy");
    }
    dealer_destroy(dealer);
}

static void warn_if_idle(const struct draft *draft, enum key_id id, bool idle, const char *why)
{
    const struct value *value = &draft->values[id];
    if (idle && value->state == VALUE_GIVEN &&
        value->location.source->order >= draft->source->order) {
        report_warning(draft->context.diagnostics, value->location, "'%s' does nothing here",
                       world_keys[id].name);
        report_help(draft->context.diagnostics, "%s", why);
    }
}

/* `cause` is the key that makes the world a puzzle. */
static void check_nothing_hidden(const struct loaded_world *loaded, enum key_id cause)
{
    const struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    warn_if_idle(draft, KEY_FOG, draft_number(draft->values, KEY_FOG) != 0, "a puzzle has no fog");
    for (int i = 0; i < world->land_count; i++) {
        if (loaded->appears[i] && world->lands[i].looks_like != NULL) {
            report_error(loaded->diagnostics,
                         location_later(draft->values[cause].location,
                                        draft->lands[i]->values[KEY_LOOKS_LIKE].location),
                         "a puzzle hides nothing, so '%s' cannot have 'looks_like'",
                         world->lands[i].name);
            report_help(loaded->diagnostics, "set that key to null, or '%s'",
                        world_keys[cause].name);
        }
    }
}

static void check_dealt_puzzle(const struct loaded_world *loaded)
{
    const struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    struct diagnostics *diagnostics = loaded->diagnostics;
    enum key_id cause = world->shortest > 0 ? KEY_SHORTEST : KEY_TWISTS;
    struct location shortest = draft->values[cause].location;
    check_nothing_hidden(loaded, cause);
    if (!world->winnable) {
        report_error(diagnostics, location_later(shortest, draft->values[KEY_WINNABLE].location),
                     "a map with a shortest route is winnable");
        report_help(diagnostics, "set map.winnable to true, or map.%s to null",
                    world_keys[cause].name);
    }
    if (world->width * world->height > WORLD_MAX_PUZZLE_CELLS) {
        report_error(diagnostics, location_later(shortest, draft_size_location(draft)),
                     "a dealt puzzle has at most %d cells, and this has %d", WORLD_MAX_PUZZLE_CELLS,
                     world->width * world->height);
        report_help(diagnostics, "make the map smaller: the best puzzles are about 8 by 7");
    }
}

void build_check_proofs(struct loaded_world *loaded)
{
    const struct draft *draft = loaded->draft;
    const struct world *world = &loaded->world;
    warn_if_idle(draft, KEY_SPARE_ENERGY, !world->fair,
                 "it is for a world whose map.winnable is fair");
    warn_if_idle(draft, KEY_DEPTH, !world->logic, "it is for a world whose map.winnable is logic");
    if (!world->fair && !world->logic) {
        if (census_deals_puzzles(world)) {
            check_dealt_puzzle(loaded);
        } else if (world->win != NULL) {
            check_nothing_hidden(loaded, KEY_WIN);
        }
        return;
    }
    warn_if_idle(draft, KEY_START_ENERGY, world->fair,
                 "a fair hunt starts with par, plus player.spare_energy");
    warn_if_idle(draft, KEY_FOG, world->fair && draft_number(draft->values, KEY_FOG) != 0,
                 "a fair hunt has no fog");
    check_keys(loaded, draft->values, loaded->name, false);
    for (int i = 0; i < draft->item_count; i++) {
        check_keys(loaded, draft->items[i]->values, draft->items[i]->name, false);
    }
    struct census census = census_take(world);
    const struct land *ruins = world->lands;
    for (int i = 0; i < world->land_count; i++) {
        if (loaded->appears[i]) {
            check_land(loaded, &census, i);
        }
        ruins = census_has(&census, i) && world->lands[i].type->wins ? &world->lands[i] : ruins;
    }
    if (world->logic) {
        check_logic(loaded, &census);
        return;
    }
    check_sites(loaded, &census, ruins);
    check_size(loaded, &census);
    if (world->layout != NULL && loaded->diagnostics->errors == draft->errors_before) {
        check_layout(loaded);
    }
}
