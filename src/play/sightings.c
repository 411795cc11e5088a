/* The map in words. */
#include "play/narration.h"

#include "base/number.h"
#include "base/numeral.h"
#include "engine/diamond.h"
#include "engine/known.h"
#include "play/say.h"

/* Enough for all that an ordinary lookout shows, were it all one land. */
enum { MOST_PLACES = 24 };

struct sighting {
    int count;
    struct buffer places;
};

static void note(const struct hunt *hunt, struct sighting *sightings, struct position there)
{
    struct position here = player_position(view_player(hunt_view(hunt)));
    const struct land *land = map_land_at(view_known(hunt_view(hunt))->board.map, there);
    if (land == NULL) {
        return;
    }
    struct sighting *sighting = &sightings[land - hunt_world(hunt)->lands];
    if (sighting->count++ >= MOST_PLACES) {
        return;
    }
    buffer_separate(&sighting->places, ", ");
    say_offset(hunt, &sighting->places, here, there);
}

static void add_line(const struct hunt *hunt, struct buffer *text, const struct land *land,
                     struct sighting *sighting)
{
    if (sighting->count > MOST_PLACES) {
        buffer_add(&sighting->places, " ");
        say(hunt, &sighting->places, PHRASE_MORE,
            WITH(numeral(sighting->count - MOST_PLACES).text));
    }
    buffer_add(text, "  ");
    say_line(hunt, text, PHRASE_SIGHTING,
             WITH(land->type->describe(land), buffer_text(&sighting->places)));
    buffer_free(&sighting->places);
}

void sightings_tell(const struct hunt *hunt, struct buffer *text, enum phrase heading, int radius)
{
    const struct world *rules = view_rules(hunt_view(hunt));
    struct sighting sightings[WORLD_MAX_LANDS] = {0};
    struct position ring[DIAMOND_LONGEST_RING];
    for (int steps = 2; steps <= number_min(radius, rules->width + rules->height); steps++) {
        int count = diamond_ring(rules, player_position(view_player(hunt_view(hunt))), steps, ring);
        for (int i = 0; i < count; i++) {
            note(hunt, sightings, ring[i]);
        }
    }
    bool headed = false;
    for (int i = 0; i < rules->land_count; i++) {
        if (sightings[i].count == 0) {
            continue;
        }
        if (!headed) {
            say_line(hunt, text, heading, NULL);
            headed = true;
        }
        add_line(hunt, text, &rules->lands[i], &sightings[i]);
    }
}
