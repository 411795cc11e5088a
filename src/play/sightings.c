/* The map in words. */
#include "play/narration.h"

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "play/say.h"

/* Enough places for all that an ordinary lookout shows, were it all one land. */
enum { MOST_PLACES = 24, MOST_NOTABLE = 3, EVERYWHERE = 2 * WORLD_MAX_SIDE };

struct sighting {
    int count;
    struct buffer places;
};

/* Notes up to `most` places of each land, in a range of distances from the player. */
static void gather(const struct hunt *hunt, struct sighting *sightings, struct span range, int most)
{
    const struct map *known = known_map(hunt_view(hunt));
    struct position here = player_position(view_player(hunt_view(hunt)));
    int ring[DIAMOND_LONGEST_RING];
    for (int steps = range.first; steps < number_min(range.end, known->width + known->height);
         steps++) {
        int count = diamond_ring(known, here, steps, ring);
        for (int i = 0; i < count; i++) {
            uint8_t land = known->cells[ring[i]];
            if (land != GRID_FOG && sightings[land].count++ < most) {
                buffer_separate(&sightings[land].places, ", ");
                say_offset(hunt, &sightings[land].places, here,
                           grid_position(known->stride, ring[i]));
            }
        }
    }
}

static void add_line(const struct hunt *hunt, struct buffer *text, const char *land,
                     const struct sighting *sighting)
{
    buffer_add(text, "  ");
    say_line(hunt, text, PHRASE_SIGHTING, WITH(land, buffer_text(&sighting->places)));
}

/* Tells of a set of lands, under a heading. Returns false if none has been seen. */
static bool tell(const struct hunt *hunt, struct buffer *text, enum phrase heading,
                 struct span range, uint64_t lands)
{
    const struct world *rules = view_rules(hunt_view(hunt));
    struct sighting sightings[WORLD_MAX_LANDS] = {0};
    bool any = false;
    gather(hunt, sightings, range, MOST_PLACES);
    for (int i = 0; i < rules->land_count; i++) {
        struct sighting *sighting = &sightings[i];
        if (sighting->count > MOST_PLACES) {
            buffer_add(&sighting->places, " ");
            say(hunt, &sighting->places, PHRASE_MORE,
                WITH(numeral(sighting->count - MOST_PLACES).text));
        }
        if (sighting->count > 0 && (lands >> i & 1) != 0) {
            if (!any) {
                say_line(hunt, text, heading, NULL);
            }
            add_line(hunt, text, rules->lands[i].type->describe(&rules->lands[i]), sighting);
            any = true;
        }
        buffer_free(&sighting->places);
    }
    return any;
}

void sightings_tell_around(const struct hunt *hunt, struct buffer *text, int radius)
{
    tell(hunt, text, PHRASE_LOOKOUT, (struct span){2, radius + 1}, UINT64_MAX);
}

/* A land's own name comes before a word in the names or descriptions of others, or a longer form
 * of its own, such as a plural. */
bool sightings_tell_named(const struct hunt *hunt, struct buffer *text, const char *word)
{
    const struct world *rules = view_rules(hunt_view(hunt));
    uint64_t named = 0;
    uint64_t described = 0;
    for (int i = 0; i < rules->land_count; i++) {
        const struct land *land = &rules->lands[i];
        named |= (uint64_t)(utf8_holds(land->name, word) && utf8_holds(word, land->name)) << i;
        described |= (uint64_t)(utf8_holds(land->name, word) || utf8_holds(word, land->name) ||
                                utf8_holds(land->type->describe(land), word))
                     << i;
    }
    return tell(hunt, text, PHRASE_KNOWN, (struct span){1, EVERYWHERE},
                named != 0 ? named : described);
}

/* 0 for ground that is only crossed. */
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

void sightings_tell_notable(const struct hunt *hunt, struct buffer *text)
{
    const struct map *map = hunt_record(hunt)->map;
    struct sighting sightings[WORLD_MAX_LANDS] = {0};
    gather(hunt, sightings, (struct span){2, map->world->fair ? 0 : EVERYWHERE}, 1);
    for (int told = 0; told < MOST_NOTABLE; told++) {
        int best = 0;
        int most = 0;
        for (int i = 0; i < map->world->land_count; i++) {
            if (sightings[i].count > 0 && importance_of(map, i) > most) {
                best = i;
                most = importance_of(map, i);
            }
        }
        if (most > 0 && told == 0) {
            say_line(hunt, text, PHRASE_KNOWN, NULL);
        }
        if (most > 0) {
            add_line(hunt, text, map->world->lands[best].name, &sightings[best]);
            sightings[best].count = 0;
        }
    }
    for (int i = 0; i < map->world->land_count; i++) {
        buffer_free(&sightings[i].places);
    }
}
