/* The legend of the full-screen map, in play and in help. */
#include "ui/screen/screen_legend.h"

#include "base/number.h"
#include "ui/screen/screen_map.h"
#include "ui/wrap.h"

enum { LEGEND_COLUMNS = 18, RANKS = 4 };

/* A land that has an icon is at times drawn by its symbol, so the legend gives both. */
static const char *meaning_of(const struct screen *screen, struct legend_entry entry, bool whole)
{
    const struct playthrough *play = screen->scene.play;
    const char *meaning = entry.meaning;
    const struct land *land = tile_top(&entry.tile);
    if (land == NULL) {
        return meaning;
    }
    if (screen->settings->icons && appearance_of(play->loaded, land)->icon != NULL) {
        meaning = arena_format(play->arena, "%c %s",
                               loaded_world_symbol(play->loaded, entry.tile.thing, entry.tile.land),
                               meaning);
    }
    return whole ? arena_format(play->arena, "%s: %s", meaning, land->type->describe(land))
                 : meaning;
}

static void draw_entry(struct screen *screen, struct area area, struct legend_entry entry)
{
    screen_draw_tile(screen, &area, entry.tile);
    canvas_put(&screen->canvas, &area, canvas_ink(TONE_PLAIN), " ");
    canvas_write(&screen->canvas, &area, area.rows, canvas_ink(TONE_PLAIN), entry.meaning);
}

/* The treasure and the things come first and then the marks, so that a short legend never leaves
 * those out. */
static int rank_of(struct legend_entry entry)
{
    if (entry.mark != MARK_COUNT) {
        return entry.mark == MARK_UNSEEN ? 3 : 1;
    }
    return entry.tile.thing != NULL || census_is_treasure(entry.tile.land) ? 0 : 2;
}

static struct legend arrange(const struct screen *screen, bool whole)
{
    struct legend legend = picture_legend(&screen->picture);
    struct legend arranged = {.count = 0};
    for (int rank = 0; rank < RANKS; rank++) {
        for (int i = 0; i < legend.count; i++) {
            if (rank_of(legend.entries[i]) == rank) {
                arranged.entries[arranged.count] = legend.entries[i];
                arranged.entries[arranged.count++].meaning =
                    meaning_of(screen, legend.entries[i], whole);
            }
        }
    }
    return arranged;
}

int screen_legend_room(struct area area)
{
    return number_max(1, area.columns / LEGEND_COLUMNS) * area.rows;
}

/* Entries fill the area from left to right, and as few stand side by side as will hold them all. A
 * long one wraps for as long as there are rows to spare. */
void screen_draw_legend(struct screen *screen, struct area area, bool whole)
{
    struct legend legend = arrange(screen, whole);
    int across = number_max(1, area.columns / LEGEND_COLUMNS);
    if (whole) {
        across = number_min(across, (legend.count - 1) / number_max(area.rows, 1) + 1);
    }
    int columns = area.columns / across;
    for (int first = 0; first < legend.count && area.rows > 0; first += across) {
        int end = number_min(first + across, legend.count);
        int spare = area.rows - (legend.count - end + across - 1) / across;
        int rows = 1;
        for (int i = first; i < end; i++) {
            int needed = wrap_count_lines(legend.entries[i].meaning, columns - TILE_COLUMNS - 2);
            rows = number_max(rows, number_min(needed, spare));
        }
        struct area line = area_take_rows(&area, rows);
        for (int i = first; i < end; i++) {
            draw_entry(
                screen,
                (struct area){line.top, line.left + (i - first) * columns, rows, columns - 1},
                legend.entries[i]);
        }
    }
}
