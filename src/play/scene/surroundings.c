/* What the player is told before they choose: what they hold, what lies around them, and what each
 * step would do. */
#include "play/scene/surroundings.h"

#include <string.h>

#include "base/numeral.h"
#include "bots/perils.h"
#include "engine/known.h"
#include "engine/rules.h"
#include "play/scene/progress.h"
#include "play/scene/roles.h"
#include "play/scene/say.h"

static const char *say_neighbor(const struct hunt *hunt, enum direction way)
{
    const struct land *land = view_neighbor(hunt->view, way);
    const char *sight = land != NULL ? land->type->describe(land) : say(hunt, "edge", NULL);
    return say(hunt, way == DIRECTION_EAST ? "see_last" : "see_item",
               WITH(sight, say_direction(hunt, way)));
}

void narrate_neighbors(const struct hunt *hunt, struct buffer *text)
{
    say_line(hunt, text, "see_heading", NULL);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        buffer_format(text, "%s\n", say_neighbor(hunt, way));
    }
}

void narrate_underfoot(const struct hunt *hunt, struct buffer *text)
{
    const struct world *world = &hunt->loaded->world;
    const struct land *land = view_land_at(hunt->view, player_position(view_player(hunt->view)));
    if ((roles_plates(world) & grid_set_of(world, land)) != 0) {
        say_line(hunt, text, "underfoot", WITH(land->type->describe(land)));
    }
}

/* Two lands may have the same warning, which is then told once. */
void narrate_warnings(const struct hunt *hunt, struct buffer *text)
{
    const struct world *rules = view_rules(hunt->view);
    uint64_t warnings = view_warnings(hunt->view);
    for (int i = 0; i < rules->land_count; i++) {
        bool wanted = (warnings & grid_bit(i)) != 0;
        for (int j = 0; j < i && wanted; j++) {
            wanted = (warnings & grid_bit(j)) == 0 ||
                     strcmp(rules->lands[j].warning, rules->lands[i].warning) != 0;
        }
        if (wanted) {
            buffer_format(text, "%s\n", say_sentence(hunt, rules->lands[i].warning));
        }
    }
    progress_narrate_omens(hunt, text);
}

/* A list with a phrase about an amount of an item added to it, unless the item is hidden. */
static const char *list_item(const struct hunt *hunt, const char *list, const char *phrase,
                             int item, struct numeral amount)
{
    const struct world_item *rules = &hunt->loaded->items[item];
    return rules->hidden ? list
                         : say_list(hunt, list, say(hunt, phrase, WITH(rules->label, amount.text)));
}

void narrate_holding(const struct hunt *hunt, struct buffer *text)
{
    const struct world *rules = view_rules(hunt->view);
    const char *items = "";
    const char *clocks = "";
    bool any_shown = false;
    for (int i = 0; i < rules->item_count; i++) {
        int held = player_holds(view_player(hunt->view), i);
        if (rules->items[i].each_move != 0 && rules->items[i].runs_out == NULL) {
            clocks = list_item(hunt, clocks, "clock", i, numeral(held));
            continue;
        }
        if (held > 0 || rules->items[i].runs_out != NULL) {
            items = list_item(hunt, items, "item", i, numeral(held));
        }
        any_shown |= !rules->items[i].hidden;
    }
    if (any_shown) {
        say_line(hunt, text, "holding",
                 WITH(*items != '\0' ? items : say(hunt, "holding_nothing", NULL)));
    }
    if (*clocks != '\0') {
        buffer_format(text, "%s\n", clocks);
    }
    if (*progress_say(hunt) != '\0') {
        buffer_format(text, "%s\n", progress_say(hunt));
    }
    if (!hunt_is_over(hunt) && hunt_shortest(hunt) > 0) {
        say_line(hunt, text, "review_shortest", WITH(numeral(hunt_shortest(hunt)).text));
    }
}

static const char *say_lacking(const struct hunt *hunt, const struct land *land)
{
    const char *items = "";
    for (int i = 0; i < view_rules(hunt->view)->item_count; i++) {
        if (player_holds(view_player(hunt->view), i) < land->needs[i]) {
            items = list_item(hunt, items, "item", i, numeral(land->needs[i]));
        }
    }
    return items;
}

void narrate_refusal(const struct hunt *hunt, struct buffer *text, const struct land *land)
{
    if (land->refusal != NULL) {
        buffer_format(text, "%s\n", say_sentence(hunt, land->refusal));
    } else {
        const char *items = say_lacking(hunt, land);
        say_line(hunt, text, *items != '\0' ? "lacking" : "way_shut", WITH(items));
    }
}

/* A step into the last cell that may hide the only treasure wins, whatever that cell shows. */
static void weigh_step(const struct hunt *hunt, enum direction way, const struct preview *preview,
                       struct step *step)
{
    const char *change = arena_format(hunt->arena, "%s", numeral_signed(preview->change).text);
    bool may_win = insight_may_win(hunt->insight, way);
    bool costless = hunt->loaded->tireless || (way == DIRECTION_WAIT && preview->change == 0);
    if (preview->status == GAME_WON || (may_win && insight_whereabouts(hunt->insight)->count == 1 &&
                                        known_of(hunt->view).census->most_treasures == 1)) {
        step->cost = say(hunt, progress_phrase(hunt, "step_wins", "step_wins_goal"), NULL);
        step->tone = TONE_GOOD;
    } else if (preview->risky) {
        const char *risk = say(hunt, "step_risky", NULL);
        step->cost = costless ? risk : arena_format(hunt->arena, "%s %s", change, risk);
        step->tone = TONE_WARY;
    } else if (preview->status == GAME_PLAYING) {
        step->cost = costless ? "" : change;
        step->tone = preview->change > 0 ? TONE_GOOD : TONE_BOLD;
    } else {
        const char *fatal =
            preview->status == GAME_KILLED || costless ? "step_deadly" : "step_fatal";
        step->cost = say(hunt, may_win ? "step_gamble" : fatal, WITH(change));
        step->tone = TONE_BAD;
    }
}

/* Adds what the warnings say of the cell next door. */
static void suspect(const struct hunt *hunt, enum direction way, struct step *step)
{
    int next = view_player(hunt->view)->cell + hunt->record.map->offsets[way];
    struct peril peril = perils_at(hunt->view, next);
    if (peril.land == NULL) {
        return;
    }
    step->note = say(hunt, peril.certain ? "note_peril" : "note_doubt",
                     WITH(peril.land->type->describe(peril.land)));
    if (insight_hides_hazard(hunt->insight, way)) {
        step->cost = say(hunt, "step_deadly", NULL);
        step->tone = TONE_BAD;
    } else if (peril.land->type->kills && step->tone != TONE_BAD) {
        step->tone = TONE_WARY;
    }
}

/* Adds to a list of notes whatever else a step would do. */
static const char *say_notes(const struct hunt *hunt, const char *notes,
                             const struct preview *preview)
{
    const struct view *view = hunt->view;
    int target = insight_find_cell(hunt->insight, preview->player.cell);
    if (target >= 0) {
        notes = say_list(hunt, notes, insight_label(insight_par(hunt->insight), target).text);
    }
    struct player ticked = *view_player(view); /* That a clock ticks is no news. */
    bool ticks = preview->status == GAME_PLAYING && !preview->unsure;
    rules_tick(view_rules(view), &ticked);
    for (int i = 0; i < view_rules(view)->item_count; i++) {
        int change = preview->player.items[i] - ticked.items[i];
        if (change != 0 && (ticks || view_rules(view)->items[i].each_move == 0)) {
            notes = list_item(hunt, notes, "item_change", i, numeral_signed(change));
        }
    }
    if (preview->unsure || preview->carried) {
        const char *place = say_position(hunt, player_position(&preview->player));
        const char *phrase = preview->unsure ? "note_unsure" : "note_ends";
        notes = say_list(hunt, notes, say(hunt, phrase, WITH(place)));
    }
    return notes;
}

struct step narrate_step(const struct hunt *hunt, enum direction way)
{
    struct preview preview = known_preview(hunt->view, way);
    struct step step = {NULL, say_direction(hunt, way), .note = "", .tone = TONE_FAINT};
    if (way != DIRECTION_WAIT) {
        step.land = view_neighbor(hunt->view, way);
        step.sight = say_neighbor(hunt, way);
    }
    const struct land *obstacle = known_obstacle(hunt->view, way);
    if (preview.open) {
        weigh_step(hunt, way, &preview, &step);
        suspect(hunt, way, &step);
        step.note = say_notes(hunt, step.note, &preview);
    } else if (obstacle == NULL || obstacle->type->blocks) {
        step.cost = say(hunt, "step_blocked", NULL);
    } else {
        step.cost = say(hunt, "step_shut", NULL);
        const char *items = say_lacking(hunt, obstacle);
        step.note = *items != '\0' ? say(hunt, "note_needs", WITH(items)) : "";
    }
    if (*step.note != '\0') {
        step.note = arena_format(hunt->arena, " (%s)", step.note);
    }
    return step;
}
