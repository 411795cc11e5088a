/* The map in words. */
#include "play/scene/telling/sightings.h"

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/known.h"
#include "knowledge/danger.h"
#include "play/scene/say.h"
#include "search/rings.h"

/* A lookout tells of a few places for each land. Whoever asks about one gets many more. */
enum { MOST_PLACES = 24, FEW_PLACES = 4, MOST_NOTABLE = 3, NEAR = 4 };

/* A kind of search: which land, if any, a cell counts as; how far; and how many places to keep. */
struct search {
    const struct land *(*land_at)(const struct playthrough *play, int cell);
    struct span range;
    int most;
};

struct sighting {
    int count;
    const char *places;
};

static const struct land *ground_at(const struct playthrough *play, int cell)
{
    return known_ground(play->view, cell);
}

static const struct land *thing_at(const struct playthrough *play, int cell)
{
    return known_thing(play->view, cell);
}

static void gather(const struct playthrough *play, struct sighting *sightings, struct search search)
{
    const struct map *known = known_of(play->view).map;
    struct position here = player_position(view_player(play->view));
    int ring[RINGS_LARGEST];
    for (int land = 0; land < WORLD_MAX_LANDS; land++) {
        sightings[land] = (struct sighting){0, ""};
    }
    int end = number_min(search.range.end, known->width + known->height);
    for (int steps = search.range.first; steps < end; steps++) {
        int count = rings_list(known, here, steps, ring);
        for (int i = 0; i < count; i++) {
            const struct land *land = search.land_at(play, ring[i]);
            struct sighting *sighting =
                land != NULL ? &sightings[grid_value(known->world, land)] : NULL;
            if (sighting != NULL && sighting->count++ < search.most) {
                const char *place = say_offset(play, here, grid_position(known->stride, ring[i]));
                sighting->places = say_list(play, sighting->places, place);
            }
        }
    }
}

/* Tells the sightings of a set of lands, under a heading. Returns false if there are none. */
static bool tell_sightings(const struct playthrough *play, struct buffer *text, const char *heading,
                           const struct sighting *sightings, int most, uint64_t lands)
{
    const struct world *rules = view_rules(play->view);
    bool any = false;
    for (int i = 0; i < rules->land_count; i++) {
        const char *places = sightings[i].places;
        int more = sightings[i].count - most;
        if (sightings[i].count == 0 || (lands & grid_bit(i)) == 0) {
            continue;
        }
        if (more > 0) {
            places = arena_format(play->arena, "%s %s", places,
                                  say(play, "more", WITH(numeral(more).text)));
        }
        if (!any) {
            say_line(play, text, heading, NULL);
        }
        const char *land = rules->lands[i].type->describe(&rules->lands[i]);
        buffer_format(text, "  %s\n", say(play, "sighting", WITH(land, places)));
        any = true;
    }
    return any;
}

/* The same, after searching for them. */
static bool tell(const struct playthrough *play, struct buffer *text, const char *heading,
                 struct search search, uint64_t lands)
{
    struct sighting sightings[WORLD_MAX_LANDS];
    gather(play, sightings, search);
    return tell_sightings(play, text, heading, sightings, search.most, lands);
}

/* How much a land matters, which is 0 for ground that is only crossed. */
static int importance_of(const struct map *map, int index)
{
    const struct land *land = &map->world->lands[index];
    const struct effect *effect = &map->effects[index];
    bool gives = false;
    for (int i = 0; i < map->world->item_count; i++) {
        gives |= land->gives[i] > 0;
    }
    if (land->type->wins || gives) {
        return (land->type->wins ? 5 : 4) * WORLD_MAX_ENERGY;
    }
    if (effect->locates || land->type->has_destination) {
        return 3 * WORLD_MAX_ENERGY;
    }
    return effect->gain > 0 ? 1 + effect->gain : effect->sight.radius > 0;
}

/* The lands that matter, or are rare, get their places, and the other scenery only its names. */
void narrate_sights(const struct playthrough *play, struct buffer *text)
{
    const struct world *rules = view_rules(play->view);
    struct move move = playthrough_last_move(play);
    int reach = 0; /* how far from the player they may have shown */
    for (int i = 0; i < move.visit_count; i++) {
        struct move_visit visit = playthrough_last_visit(play, i);
        if (visit.sight.radius > 0) {
            reach = number_max(reach, number_min(visit.sight.radius, RINGS_LARGEST) +
                                          position_distance(visit.position, move.position));
        }
    }
    struct search search = {ground_at, {2, reach + 1}, FEW_PLACES};
    struct sighting sightings[WORLD_MAX_LANDS];
    uint64_t scenery = 0;
    gather(play, sightings, search);
    for (int i = 0; i < rules->land_count; i++) {
        bool common = sightings[i].count > FEW_PLACES;
        scenery |= common && importance_of(play->record.map, i) == 0 ? grid_bit(i) : 0;
    }
    tell_sightings(play, text, "lookout", sightings, search.most, ~scenery);
    if (scenery != 0) {
        say_line(play, text, "scenery", WITH(say_lands(play, scenery)));
    }
}

static const struct land *certain_at(const struct playthrough *play, int cell)
{
    struct danger danger = danger_at(playthrough_knowledge(play), cell);
    return danger.certain ? danger.land : NULL;
}

static const struct land *possible_at(const struct playthrough *play, int cell)
{
    struct danger danger = danger_at(playthrough_knowledge(play), cell);
    return danger.certain ? NULL : danger.land;
}

static const struct land *warned_at(const struct playthrough *play, int cell)
{
    const struct view *view = play->view;
    for (int i = 0; i < view_rules(view)->land_count; i++) {
        if ((known_warned(view, cell) & grid_bit(i)) != 0) {
            return &view_rules(view)->lands[i];
        }
    }
    return NULL;
}

void narrate_perils(const struct playthrough *play, struct buffer *text)
{
    struct span range = {1, known_of(play->view).alarm_count > 0 ? RINGS_LARGEST : 0};
    tell(play, text, "perils_certain", (struct search){certain_at, range, MOST_PLACES}, UINT64_MAX);
    tell(play, text, "perils_possible", (struct search){possible_at, range, MOST_PLACES},
         UINT64_MAX);
    tell(play, text, "perils_warned", (struct search){warned_at, range, MOST_PLACES}, UINT64_MAX);
}

/* A land's own label comes before a word in the labels or descriptions of others, or a longer form
 * of its own, such as a plural. */
void narrate_named(const struct playthrough *play, struct buffer *text, const char *word)
{
    const struct world *rules = view_rules(play->view);
    uint64_t named = 0;
    uint64_t described = 0;
    for (int i = 0; i < rules->land_count; i++) {
        const struct land *land = &rules->lands[i];
        named |= (uint64_t)(utf8_holds(land->label, word) && utf8_holds(word, land->label)) << i;
        described |= (uint64_t)(utf8_holds(land->label, word) || utf8_holds(word, land->label) ||
                                utf8_holds(land->type->describe(land), word))
                     << i;
    }
    struct search everywhere = {ground_at, {1, RINGS_LARGEST}, MOST_PLACES};
    uint64_t lands = named != 0 ? named : described;
    bool any = tell(play, text, "known", everywhere, lands);
    everywhere.land_at = thing_at;
    if (!tell(play, text, "things", everywhere, lands) && !any) {
        say_line(play, text, "known_none", WITH(utf8_excerpt(word).text));
    }
}

void narrate_notable(const struct playthrough *play, struct buffer *text)
{
    const struct map *map = play->record.map;
    struct sighting sightings[WORLD_MAX_LANDS];
    gather(play, sightings,
           (struct search){
               ground_at, {2, map->world->fair || map->world->logic ? 0 : RINGS_LARGEST}, 1});
    for (int told = 0; told < MOST_NOTABLE; told++) {
        int best = 0;
        int most = 0;
        for (int i = 0; i < map->world->land_count; i++) {
            if (sightings[i].count > 0 && importance_of(map, i) > most) {
                best = i;
                most = importance_of(map, i);
            }
        }
        if (most == 0) {
            return;
        }
        if (told == 0) {
            say_line(play, text, "known", NULL);
        }
        const char *name = map->world->lands[best].label;
        buffer_format(text, "  %s\n", say(play, "sighting", WITH(name, sightings[best].places)));
        sightings[best].count = 0;
    }
}

void narrate_things(const struct playthrough *play, struct buffer *text)
{
    struct span range = {1, known_of(play->view).census->things != 0 ? RINGS_LARGEST : 0};
    tell(play, text, "things", (struct search){thing_at, range, WORLD_MAX_CELLS_WITH_THINGS},
         UINT64_MAX);
}

/* Whether the last command brought a thing to an index of the map; or else, whether it changed what
 * is there, or gave that another form. */
static bool has_stirred(const struct playthrough *play, int index, bool by_moving)
{
    const struct view *view = play->view;
    struct changes changes = known_changes(view, playthrough_before_command(play));
    bool changed = (known_of(view).reformed & grid_bit(known_of(view).map->cells[index])) != 0;
    bool moved = false;
    for (int i = 0; i < changes.count; i++) {
        changed |= changes.items[i].cell == index;
        moved |= changes.items[i].cell == index && changes.items[i].from != 0;
    }
    return by_moving ? moved : changed && !moved;
}

static const struct land *moved_at(const struct playthrough *play, int cell)
{
    int upper = (int)play->record.map->cell_count + cell;
    return has_stirred(play, upper, true) ? thing_at(play, cell) : NULL;
}

static const struct land *changed_at(const struct playthrough *play, int cell)
{
    int upper = (int)play->record.map->cell_count + cell;
    if (thing_at(play, cell) != NULL && has_stirred(play, upper, false)) {
        return thing_at(play, cell);
    }
    return has_stirred(play, cell, false) ? ground_at(play, cell) : NULL;
}

void narrate_stirs(const struct playthrough *play, struct buffer *text)
{
    const struct census *census = known_of(play->view).census;
    bool stirs = (census->has_forms_or_things || census->has_turns) && !playthrough_is_over(play);
    struct span range = {1, stirs ? NEAR + 1 : 0};
    tell(play, text, "things_moved", (struct search){moved_at, range, MOST_PLACES}, UINT64_MAX);
    tell(play, text, "lands_changed", (struct search){changed_at, range, FEW_PLACES}, UINT64_MAX);
}
