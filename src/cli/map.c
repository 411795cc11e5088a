/* treasure map: print a whole map. */
#include "cli/invocation.h"

#include <stdio.h>

#include "play/narration.h"
#include "ui/json/json_line.h"
#include "ui/text_map.h"

static void print_json(const struct hunt *hunt)
{
    const struct world *world = &hunt_world(hunt)->world;
    json_t *names = json_array(); /* shared among the cells, of which there may be a million */
    for (int i = 0; i < world->land_count; i++) {
        json_line_append(names, json_string(world->lands[i].name));
    }
    json_t *cells = json_array();
    for (struct position at = {0, 0}; at.y < world->height; at.y++) {
        json_t *row = json_array();
        for (at.x = 0; at.x < world->width; at.x++) {
            size_t land = (size_t)(map_land_at(hunt_record(hunt)->map, at) - world->lands);
            json_line_append(row, json_incref(json_array_get(names, land)));
        }
        json_line_append(cells, row);
    }
    json_decref(names);
    json_line_print(json_pack("{ss si si s[ii] so}", "seed", hunt_record(hunt)->seed.text, "width",
                              world->width, "height", world->height, "start", world->start.x,
                              world->start.y, "cells", cells));
}

static void print_text(struct invocation *run)
{
    struct buffer text = {0};
    hunt_do(run->session.hunt, COMMAND_QUIT); /* which lifts the fog */
    narrate_title(run->session.hunt, &text);
    buffer_add_char(&text, '\n');
    text_map_add_whole(run->session.hunt, &run->output, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

enum exit_status run_map(struct invocation *run)
{
    if (!invocation_deal(run)) {
        return EXIT_BAD_FILE;
    }
    if (options_get(&run->options, OPTION_JSON) != NULL) {
        print_json(run->session.hunt);
    } else {
        print_text(run);
    }
    return EXIT_DONE;
}
