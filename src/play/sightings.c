/* The map in words. */
#include "play/narration.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/numeral.h"
#include "engine/diamond.h"
#include "play/say.h"

/* Enough for all that an ordinary lookout shows, were it all one land. */
enum { MOST_PLACES = 24 };

struct sighting {
    int count;
    struct buffer places;
};

static void add_offset(const struct hunt *hunt, struct buffer *text, int steps, enum direction way)
{
    say(hunt, text, PHRASE_OFFSET, WITH(numeral(abs(steps)).text, say_direction(hunt, way)));
}

static void note(const struct hunt *hunt, struct sighting *sightings, struct position there)
{
    struct position here = player_position(view_player(hunt_view(hunt)));
    int dx = there.x - here.x;
    int dy = there.y - here.y;
    if (!view_has_seen(hunt_view(hunt), there)) {
        return;
    }
    struct sighting *sighting =
        &sightings[view_land_at(hunt_view(hunt), there) - hunt_world(hunt)->lands];
    if (sighting->count++ >= MOST_PLACES) {
        return;
    }
    buffer_separate(&sighting->places, ", ");
    if (dy != 0) {
        add_offset(hunt, &sighting->places, dy, dy < 0 ? DIRECTION_NORTH : DIRECTION_SOUTH);
    }
    if (dx != 0) {
        buffer_add(&sighting->places, dy != 0 ? " " : "");
        add_offset(hunt, &sighting->places, dx, dx < 0 ? DIRECTION_WEST : DIRECTION_EAST);
    }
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
