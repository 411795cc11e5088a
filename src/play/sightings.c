/* The map in words. */
#include "play/narration.h"

#include "base/number.h"
#include "base/utf8.h"

/* There are enough places for all that an ordinary lookout shows, were it all one land. */
enum { MOST_PLACES = 24, MOST_NOTABLE = 3 };

struct sighting {
    int count;
    const char *places;
};

/* Notes up to `most` places of each land, in a range of distances from the player. */
static void gather(const struct hunt *hunt, struct sighting *sightings, struct span range, int most)
{
    const struct map *known = known_of(hunt->view).map;
    struct position here = player_position(view_player(hunt->view));
    int ring[DIAMOND_LONGEST_RING];
    for (int land = 0; land < WORLD_MAX_LANDS; land++) {
        sightings[land] = (struct sighting){0, ""};
    }
    range.end = number_min(range.end, known->width + known->height);
    for (int steps = range.first; steps < range.end; steps++) {
        int count = diamond_ring(known, here, steps, ring);
        for (int i = 0; i < count; i++) {
            uint8_t land = known->cells[ring[i]];
            if (land != GRID_FOG && sightings[land].count++ < most) {
                const char *place = say_offset(hunt, here, grid_position(known->stride, ring[i]));
                sightings[land].places = say_list(hunt, sightings[land].places, place);
            }
        }
    }
}

/* Tells of a set of lands, under a heading. Returns false if none has been seen. */
static bool tell(const struct hunt *hunt, struct buffer *text, const char *heading,
                 struct span range, uint64_t lands)
{
    const struct world *rules = view_rules(hunt->view);
    struct sighting sightings[WORLD_MAX_LANDS];
    bool any = false;
    gather(hunt, sightings, range, MOST_PLACES);
    for (int i = 0; i < rules->land_count; i++) {
        const char *places = sightings[i].places;
        int more = sightings[i].count - MOST_PLACES;
        if (sightings[i].count == 0 || (lands & grid_bit(i)) == 0) {
            continue;
        }
        if (more > 0) {
            places = arena_format(hunt->arena, "%s %s", places,
                                  say(hunt, "more", WITH(numeral(more).text)));
        }
        if (!any) {
            say_line(hunt, text, heading, NULL);
        }
        const char *land = rules->lands[i].type->describe(&rules->lands[i]);
        buffer_format(text, "  %s\n", say(hunt, "sighting", WITH(land, places)));
        any = true;
    }
    return any;
}

void narrate_sights(const struct hunt *hunt, struct buffer *text)
{
    struct move move = hunt_last_move(hunt);
    int reach = 0; /* how far from the player they may have shown */
    for (int i = 0; i < move.visit_count; i++) {
        struct move_visit visit = hunt_last_visit(hunt, i);
        if (visit.sight.radius > 0) {
            reach = number_max(reach, number_min(visit.sight.radius, DIAMOND_EVERYWHERE) +
                                          position_distance(visit.position, move.position));
        }
    }
    tell(hunt, text, "lookout", (struct span){2, reach + 1}, UINT64_MAX);
}

/* A land's own name comes before a word in the names or descriptions of others, or a longer form
 * of its own, such as a plural. */
void narrate_named(const struct hunt *hunt, struct buffer *text, const char *word)
{
    const struct world *rules = view_rules(hunt->view);
    uint64_t named = 0;
    uint64_t described = 0;
    for (int i = 0; i < rules->land_count; i++) {
        const struct land *land = &rules->lands[i];
        named |= (uint64_t)(utf8_holds(land->name, word) && utf8_holds(word, land->name)) << i;
        described |= (uint64_t)(utf8_holds(land->name, word) || utf8_holds(word, land->name) ||
                                utf8_holds(land->type->describe(land), word))
                     << i;
    }
    struct span everywhere = {1, DIAMOND_EVERYWHERE};
    if (!tell(hunt, text, "known", everywhere, named != 0 ? named : described)) {
        say_line(hunt, text, "known_none", WITH(utf8_excerpt(word).text));
    }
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
    if (effect->sight.bearing || effect->sight.distance || land->type->has_destination) {
        return 3 * WORLD_MAX_ENERGY;
    }
    return effect->gain > 0 ? 1 + effect->gain : effect->sight.radius > 0;
}

void narrate_notable(const struct hunt *hunt, struct buffer *text)
{
    const struct map *map = hunt->record.map;
    struct sighting sightings[WORLD_MAX_LANDS];
    gather(hunt, sightings, (struct span){2, map->world->fair ? 0 : DIAMOND_EVERYWHERE}, 1);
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
            say_line(hunt, text, "known", NULL);
        }
        const char *name = map->world->lands[best].name;
        buffer_format(text, "  %s\n", say(hunt, "sighting", WITH(name, sightings[best].places)));
        sightings[best].count = 0;
    }
}
