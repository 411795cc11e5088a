/* Checking that a fair world has only what the proof of par covers, and likewise a dealt puzzle. */
#include "load/world/build_proofs.h"

#include "engine/census.h"
#include "search/par.h"
#include "treasure/dealer.h"

static struct location or_at_winnable(const struct draft *draft, struct location location)
{
    return location.source != NULL ? location : draft->values[KEY_WINNABLE].location;
}

/* The keys that the proof of par covers. Any other is refused until someone has proved it, and has
 * listed it here. The keys of particular types are left to the check of the types. */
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
    [KEY_WEEK] = true,
};

/* `name` is that of the world, the land or the item. Only the ruins may look like another land. */
static void check_keys(const struct draft *draft, const struct value *values, const char *name,
                       bool ruins)
{
    for (enum key_id id = 0; id < KEY_TOTAL; id++) {
        if (values[id].state == VALUE_GIVEN && !allowed[id] && !(id == KEY_LOOKS_LIKE && ruins)) {
            report_error(draft->context.diagnostics, values[id].location,
                         "a fair world cannot have '%s', as '%s' does", world_keys[id].name, name);
            report_help(draft->context.diagnostics, "set it to null, or set map.winnable to true");
        }
    }
}

static void check_land(const struct loaded_world *loaded, int index)
{
    const struct draft *draft = loaded->draft;
    const struct value *values = draft->lands[index]->values;
    const struct land *land = &loaded->lands[index];
    struct effect effect = effect_of(&loaded->world, land);
    check_keys(draft, values, land->name, land->type->wins);
    if (!land->type->blocks && (land->type->kills || effect.carries || effect.sight.radius > 0)) {
        report_error(loaded->diagnostics,
                     location_later(draft->lands[index]->location, values[KEY_TYPE].location),
                     "a fair world cannot have the type %s, as '%s' does", land->type->name,
                     land->name);
        report_help(loaded->diagnostics,
                    "it may hold plain lands, barriers, signposts, milestones and one ruins");
    } else if (effect.gain > 0) {
        report_error(loaded->diagnostics, values[KEY_ENERGY].location,
                     "in a fair world no land may add energy, as '%s' does", land->name);
        report_help(loaded->diagnostics,
                    "give it an energy of 0 or less, or remove the land with '%s: null'",
                    land->name);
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
        report_error(diagnostics, or_at_winnable(draft, written->location),
                     "a fair world has just one cell of ruins");
        report_help(diagnostics,
                    "give one land of that type 'count: 1' and no weight, or draw one");
        return;
    }
    if (site == NULL || site->type->wins || site != par_site_land(world)) {
        report_error(diagnostics, or_at_winnable(draft, written->location),
                     "in a fair world the ruins hide among sites");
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
    if (census_deals_puzzles(world) && !world->fair) {
        check_dealt_puzzle(loaded);
    } else if (world->win != NULL && !world->fair) {
        check_nothing_hidden(loaded, KEY_WIN);
    }
    if (!world->fair) {
        return;
    }
    warn_if_idle(draft, KEY_START_ENERGY, true,
                 "a fair hunt starts with par, plus player.spare_energy");
    warn_if_idle(draft, KEY_FOG, draft_number(draft->values, KEY_FOG) != 0,
                 "a fair hunt has no fog");
    check_keys(draft, draft->values, loaded->name, false);
    for (int i = 0; i < draft->item_count; i++) {
        check_keys(draft, draft->items[i]->values, draft->items[i]->name, false);
    }
    struct census census = census_take(world);
    const struct land *ruins = world->lands;
    for (int i = 0; i < world->land_count; i++) {
        if (loaded->appears[i]) {
            check_land(loaded, i);
        }
        ruins = census_has(&census, i) && world->lands[i].type->wins ? &world->lands[i] : ruins;
    }
    check_sites(loaded, &census, ruins);
    check_size(loaded, &census);
    if (world->layout != NULL && loaded->diagnostics->errors == draft->errors_before) {
        check_layout(loaded);
    }
}
