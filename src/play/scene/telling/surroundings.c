/* What the player is told before they choose: what they hold, what lies around them, and what each
 * step would do. */
#include "play/scene/telling/surroundings.h"

#include <string.h>

#include "base/numeral.h"
#include "engine/known.h"
#include "engine/rules.h"
#include "knowledge/danger.h"
#include "play/scene/roles.h"
#include "play/scene/say.h"
#include "play/scene/telling/counters.h"
#include "play/scene/telling/goal.h"

static const char *say_neighbor(const struct playthrough *play, enum direction way)
{
    const struct land *land = view_neighbor(play->view, way);
    const char *sight = land != NULL ? land->type->describe(land) : say(play, "edge", NULL);
    return say(play, way == DIRECTION_EAST ? "see_last" : "see_item",
               WITH(sight, say_direction(play, way)));
}

void narrate_neighbors(const struct playthrough *play, struct buffer *text)
{
    say_line(play, text, "see_heading", NULL);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        buffer_format(text, "%s\n", say_neighbor(play, way));
    }
}

void narrate_underfoot(const struct playthrough *play, struct buffer *text)
{
    const struct world *world = &play->loaded->world;
    const struct land *land = view_land_at(play->view, player_position(view_player(play->view)));
    if ((roles_plates(world) & grid_set_of(world, land)) != 0) {
        say_line(play, text, "underfoot", WITH(land->type->describe(land)));
    }
}

/* Two lands may have the same warning, which is then told once. */
void narrate_warnings(const struct playthrough *play, struct buffer *text)
{
    const struct world *rules = view_rules(play->view);
    uint64_t warnings = view_warnings(play->view);
    for (int i = 0; i < rules->land_count; i++) {
        bool wanted = (warnings & grid_bit(i)) != 0;
        for (int j = 0; j < i && wanted; j++) {
            wanted = (warnings & grid_bit(j)) == 0 ||
                     strcmp(rules->lands[j].warning, rules->lands[i].warning) != 0;
        }
        if (wanted) {
            buffer_format(text, "%s\n", say_sentence(play, rules->lands[i].warning));
        }
    }
    goal_narrate_omens(play, text);
}

/* A list with a phrase about an amount of an item added to it, unless the item is hidden. */
static const char *list_item(const struct playthrough *play, const char *list, const char *phrase,
                             int item, struct numeral amount)
{
    const struct world_item *rules = &play->loaded->items[item];
    return rules->hidden ? list
                         : say_list(play, list, say(play, phrase, WITH(rules->label, amount.text)));
}

void narrate_holding(const struct playthrough *play, struct buffer *text)
{
    const struct world *rules = view_rules(play->view);
    const char *items = "";
    const char *clocks = "";
    bool any_shown = false;
    for (int i = 0; i < rules->item_count; i++) {
        int held = player_holds(view_player(play->view), i);
        if (rules->items[i].each_move != 0 && rules->items[i].runs_out == NULL) {
            clocks = list_item(play, clocks, "clock", i, numeral(held));
            continue;
        }
        if (held > 0 || rules->items[i].runs_out != NULL) {
            items = list_item(play, items, "item", i, numeral(held));
        }
        any_shown |= !rules->items[i].hidden;
    }
    if (any_shown) {
        say_line(play, text, "holding",
                 WITH(*items != '\0' ? items : say(play, "holding_nothing", NULL)));
    }
    if (*clocks != '\0') {
        buffer_format(text, "%s\n", clocks);
    }
    counters_narrate_totals(play, text);
    if (*goal_say_progress(play) != '\0') {
        buffer_format(text, "%s\n", goal_say_progress(play));
    }
    if (!playthrough_is_over(play) && playthrough_shortest(play) > 0) {
        say_line(play, text, "review_shortest", WITH(numeral(playthrough_shortest(play)).text));
    }
}

static const char *say_lacking(const struct playthrough *play, const struct land *land)
{
    const char *items = "";
    for (int i = 0; i < view_rules(play->view)->item_count; i++) {
        if (player_holds(view_player(play->view), i) < land->needs[i]) {
            items = list_item(play, items, "item", i, numeral(land->needs[i]));
        }
    }
    return items;
}

void narrate_refusal(const struct playthrough *play, struct buffer *text, const struct land *land)
{
    if (land->refusal != NULL) {
        buffer_format(text, "%s\n", say_sentence(play, land->refusal));
    } else {
        const char *items = say_lacking(play, land);
        say_line(play, text, *items != '\0' ? "lacking" : "way_shut", WITH(items));
    }
}

/* A step into the last cell that may hide the only treasure wins, whatever that cell shows. */
static void weigh_step(const struct playthrough *play, enum direction way,
                       const struct preview *preview, struct step *step)
{
    const char *change = arena_format(play->arena, "%s", numeral_signed(preview->change).text);
    const struct knowledge *knowledge = playthrough_knowledge(play);
    int next = view_player(play->view)->cell + knowledge->map->offsets[way];
    bool may_win = danger_may_win(knowledge, way);
    bool costless = play->loaded->tireless ||
                    ((way == DIRECTION_WAIT || play->loaded->world.logic) && preview->change == 0);
    if (preview->status == GAME_WON ||
        (may_win && (knowledge_lands(knowledge, next) & ~knowledge->facts.treasures) == 0)) {
        step->cost = say(play, goal_phrase(play, "step_wins", "step_wins_goal"), NULL);
        step->tone = TONE_GOOD;
    } else if (preview->risky) {
        const char *risk = say(play, "step_risky", NULL);
        step->cost = costless ? risk : arena_format(play->arena, "%s %s", change, risk);
        step->tone = TONE_WARY;
    } else if (preview->status == GAME_PLAYING) {
        step->cost = costless ? "" : change;
        step->tone = preview->change > 0 ? TONE_GOOD : TONE_BOLD;
    } else {
        const char *fatal =
            preview->status == GAME_KILLED || costless ? "step_deadly" : "step_fatal";
        step->cost = say(play, may_win ? "step_gamble" : fatal, WITH(change));
        step->tone = TONE_BAD;
    }
}

/* Adds what the warnings say of the cell next door. */
static void suspect(const struct playthrough *play, enum direction way, struct step *step)
{
    int next = view_player(play->view)->cell + play->record.map->offsets[way];
    struct danger danger = danger_at(playthrough_knowledge(play), next);
    if (danger.land == NULL) {
        return;
    }
    step->note = say(play, danger.certain ? "note_peril" : "note_doubt",
                     WITH(danger.land->type->describe(danger.land)));
    if (danger_hides_hazard(playthrough_knowledge(play), way)) {
        step->cost = say(play, "step_deadly", NULL);
        step->tone = TONE_BAD;
    } else if (danger.land->type->kills && step->tone != TONE_BAD) {
        step->tone = TONE_WARY;
    }
}

/* Adds to a list of notes whatever else a step would do. */
static const char *say_notes(const struct playthrough *play, const char *notes,
                             const struct preview *preview)
{
    const struct view *view = play->view;
    int target = targets_find_cell(play->targets, preview->player.cell);
    if (target >= 0) {
        notes = say_list(play, notes, targets_label(targets_par(play->targets), target).text);
    }
    enum note note = playthrough_note_at(play, preview->player.cell);
    if (note != NOTE_NONE) {
        notes = say_list(play, notes,
                         say(play, note == NOTE_FLAG ? "legend_flag" : "legend_safe", NULL));
    }
    struct player ticked = *view_player(view); /* That a clock ticks is no news. */
    bool ticks = preview->status == GAME_PLAYING && !preview->unsure;
    rules_tick(view_rules(view), &ticked);
    for (int i = 0; i < view_rules(view)->item_count; i++) {
        int change = preview->player.items[i] - ticked.items[i];
        if (change != 0 && (ticks || view_rules(view)->items[i].each_move == 0)) {
            notes = list_item(play, notes, "item_change", i, numeral_signed(change));
        }
    }
    if (preview->unsure || preview->carried) {
        const char *place = say_position(play, player_position(&preview->player));
        const char *phrase = preview->unsure ? "note_unsure" : "note_ends";
        notes = say_list(play, notes, say(play, phrase, WITH(place)));
    }
    return notes;
}

struct step narrate_step(const struct playthrough *play, enum direction way)
{
    struct preview preview = known_preview(play->view, way);
    struct step step = {NULL, say_direction(play, way), .note = "", .tone = TONE_FAINT};
    if (way != DIRECTION_WAIT) {
        step.land = view_neighbor(play->view, way);
        step.sight = say_neighbor(play, way);
    }
    const struct land *obstacle = known_obstacle(play->view, way);
    if (preview.open) {
        weigh_step(play, way, &preview, &step);
        suspect(play, way, &step);
        step.note = say_notes(play, step.note, &preview);
    } else if (obstacle == NULL || obstacle->type->blocks) {
        step.cost = say(play, "step_blocked", NULL);
    } else {
        step.cost = say(play, "step_shut", NULL);
        const char *items = say_lacking(play, obstacle);
        step.note = *items != '\0' ? say(play, "note_needs", WITH(items)) : "";
    }
    if (*step.note != '\0') {
        step.note = arena_format(play->arena, " (%s)", step.note);
    }
    return step;
}
