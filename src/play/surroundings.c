/* What a turn tells before the player chooses: what is held, what lies around, what a step would
 * do. */
#include "play/narration.h"

#include <string.h>

#include "base/numeral.h"
#include "engine/known.h"
#include "play/say.h"

void narrate_land(const struct hunt *hunt, struct buffer *text, const struct land *land)
{
    const struct effect *effect = &hunt_record(hunt)->map->effects[land - hunt_world(hunt)->lands];
    buffer_add(text, land->name);
    if (effect->gain != 0 && !effect->varies) {
        buffer_format(text, " %s", numeral_signed(effect->gain).text);
    }
}

void narrate_neighbor(const struct hunt *hunt, struct buffer *text, enum direction direction)
{
    const struct land *land = view_neighbor(hunt_view(hunt), direction);
    struct buffer sight = {0};
    if (land != NULL) {
        buffer_add(&sight, land->type->describe(land));
    } else {
        say(hunt, &sight, PHRASE_EDGE, NULL);
    }
    say_line(hunt, text, direction == DIRECTION_EAST ? PHRASE_SEE_LAST : PHRASE_SEE_ITEM,
             WITH(buffer_text(&sight), say_direction(hunt, direction)));
    buffer_free(&sight);
}

void narrate_neighbors(const struct hunt *hunt, struct buffer *text)
{
    say_line(hunt, text, PHRASE_SEE_HEADING, NULL);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        narrate_neighbor(hunt, text, way);
    }
}

void narrate_surroundings(const struct hunt *hunt, struct buffer *text)
{
    narrate_neighbors(hunt, text);
    narrate_warnings(hunt, text);
    narrate_targets(hunt, text);
}

void narrate_warnings(const struct hunt *hunt, struct buffer *text)
{
    const struct world *rules = view_rules(hunt_view(hunt));
    uint64_t warnings = view_warnings(hunt_view(hunt));
    for (int i = 0; i < rules->land_count; i++) {
        bool told = (warnings >> i & 1) == 0;
        for (int j = 0; j < i && !told; j++) {
            told = (warnings >> j & 1) != 0 &&
                   strcmp(rules->lands[j].warning, rules->lands[i].warning) == 0;
        }
        if (!told) {
            say_sentence(text, rules->lands[i].warning);
            buffer_add_char(text, '\n');
        }
    }
}

void narrate_holding(const struct hunt *hunt, struct buffer *text)
{
    const struct world *rules = view_rules(hunt_view(hunt));
    struct buffer items = {0};
    for (int i = 0; i < rules->item_count; i++) {
        int held = player_holds(view_player(hunt_view(hunt)), i);
        if (held > 0 || rules->items[i].runs_out != NULL) {
            say_item(hunt, &items, PHRASE_ITEM, i, numeral(held).text);
        }
    }
    if (items.length == 0) {
        say(hunt, &items, PHRASE_HOLDING_NOTHING, NULL);
    }
    if (rules->item_count > 0) {
        say_line(hunt, text, PHRASE_HOLDING, WITH(buffer_text(&items)));
    }
    buffer_free(&items);
}

void narrate_lack(const struct hunt *hunt, struct buffer *text, enum phrase phrase,
                  const struct land *land)
{
    struct buffer items = {0};
    for (int i = 0; i < view_rules(hunt_view(hunt))->item_count; i++) {
        if (player_holds(view_player(hunt_view(hunt)), i) < land->needs[i]) {
            say_item(hunt, &items, PHRASE_ITEM, i, numeral(land->needs[i]).text);
        }
    }
    say(hunt, text, phrase, WITH(buffer_text(&items)));
    buffer_free(&items);
}

static bool is_shut(const struct hunt *hunt, enum direction direction)
{
    const struct land *land = view_neighbor(hunt_view(hunt), direction);
    return land != NULL && !land->type->blocks && !view_can_step(hunt_view(hunt), direction);
}

bool narrate_cost(const struct hunt *hunt, struct buffer *text, enum direction direction)
{
    struct preview preview = known_preview(hunt_view(hunt), direction);
    struct numeral change = numeral_signed(preview.change);
    bool may_win = insight_may_win(hunt_insight(hunt), direction);
    if (may_win && insight_whereabouts(hunt_insight(hunt))->count == 1 &&
        known_census(hunt_view(hunt))->most_treasures == 1) {
        preview.status = GAME_WON;
    }
    if (!preview.open) {
        say(hunt, text, is_shut(hunt, direction) ? PHRASE_STEP_SHUT : PHRASE_STEP_BLOCKED, NULL);
    } else if (preview.status == GAME_PLAYING) {
        buffer_add(text, change.text);
    } else if (preview.status == GAME_WON) {
        say(hunt, text, PHRASE_STEP_WINS, NULL);
    } else if (may_win) {
        say(hunt, text, PHRASE_STEP_GAMBLE, WITH(change.text));
    } else {
        say(hunt, text, preview.status == GAME_KILLED ? PHRASE_STEP_DEADLY : PHRASE_STEP_FATAL,
            WITH(change.text));
    }
    return preview.status != GAME_PLAYING && preview.status != GAME_WON;
}

void narrate_note(const struct hunt *hunt, struct buffer *text, enum direction direction)
{
    struct view *view = hunt_view(hunt);
    struct preview preview = known_preview(view, direction);
    struct buffer note = {0};
    int target = preview.open ? insight_find_cell(hunt_insight(hunt), preview.player.cell) : -1;
    if (target >= 0) {
        buffer_add(&note, insight_label(insight_par(hunt_insight(hunt)), target).text);
    }
    if (is_shut(hunt, direction)) {
        narrate_lack(hunt, &note, PHRASE_NOTE_NEEDS, view_neighbor(view, direction));
    }
    for (int i = 0; i < view_rules(view)->item_count; i++) {
        int change = preview.player.items[i] - player_holds(view_player(view), i);
        if (change != 0) {
            say_item(hunt, &note, PHRASE_ITEM_CHANGE, i, numeral_signed(change).text);
        }
    }
    if (preview.unsure || preview.carried) {
        buffer_separate(&note, ", ");
        say(hunt, &note, preview.unsure ? PHRASE_NOTE_UNSURE : PHRASE_NOTE_ENDS,
            WITH(say_position(player_position(&preview.player)).text));
    }
    if (note.length > 0) {
        buffer_format(text, " (%s)", buffer_text(&note));
    }
    buffer_free(&note);
}
