/* treasure map: print a whole map. */
#include "cli/invocation.h"

#include <stdio.h>

#include "cli/subcommands.h"
#include "load/world/writer.h"
#include "ui/json/json_cells.h"
#include "ui/json/json_line.h"
#include "ui/text_map.h"

static void print_json(const struct playthrough *play)
{
    const struct world *world = &play->loaded->world;
    json_t *names[WORLD_MAX_LANDS] = {0}; /* shared among what may be a million cells */
    json_t *cells = json_array();
    for (struct position at = {0, 0}; at.y < world->height; at.y++) {
        json_t *row = json_array();
        for (at.x = 0; at.x < world->width; at.x++) {
            const struct land *land = map_land_at(play->record.map, at);
            json_t **name = &names[land - world->lands];
            *name = *name != NULL ? json_incref(*name) : json_string(land->name);
            json_line_append(row, *name);
        }
        json_line_append(cells, row);
    }
    json_t *map =
        json_pack("{ss si si s[ii] si so}", "seed", play->record.seed.text, "width", world->width,
                  "height", world->height, "start", world->start.x, world->start.y, "energy",
                  player_energy(view_player(play->view)), "cells", cells);
    json_cells_add_things(map, play->record.map, NULL);
    json_line_print(map);
}

static void print_level(struct arena *arena, const struct playthrough *play)
{
    struct buffer yaml = {0};
    writer_add_level(
        &yaml, play->loaded, play->record.map,
        arena_format(arena, "%s, seed %s", play->loaded->name, play->record.seed.text));
    fputs(arena_keep(arena, &yaml), stdout);
}

enum exit_status run_map(struct invocation *run)
{
    bool as_level = options_get(&run->options, OPTION_YAML) != NULL;
    if (as_level && options_get(&run->options, OPTION_JSON) != NULL) {
        report_error(&run->diagnostics, NOWHERE, "give --json or --yaml, and not both");
        return EXIT_WRONG_CALL;
    }
    if (!invocation_deal(run)) {
        return EXIT_BAD_FILE;
    }
    if (options_get(&run->options, OPTION_JSON) != NULL) {
        print_json(run->session.play);
    } else if (as_level) {
        print_level(&run->arena, run->session.play);
    } else {
        invocation_print_title(run);
        fputs(text_map_whole(run->session.play, &run->output), stdout);
    }
    return EXIT_DONE;
}
