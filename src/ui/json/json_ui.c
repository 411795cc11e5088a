/* The JSON front end. */
#include "ui/json/json_ui.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "engine/known.h"
#include "play/commands.h"
#include "play/scene/say.h"
#include "ui/input.h"
#include "ui/json/json_cells.h"
#include "ui/json/json_line.h"
#include "ui/json/json_rules.h"
#include "ui/terminal.h"
#include "ui/text_map.h"

/* The parts of a scene that go into `text`, each with the least detail that calls for it. The other
 * fields tell a bot the rest. */
static const struct {
    enum part part;
    enum detail detail;
} told[] = {
    {PART_TITLE, DETAIL_OPENING}, {PART_LEVEL, DETAIL_OPENING},  {PART_NEWS, DETAIL_ANSWER},
    {PART_SIGHTS, DETAIL_ANSWER}, {PART_STIRS, DETAIL_ANSWER},   {PART_COMMANDS, DETAIL_ANSWER},
    {PART_HOLDING, DETAIL_LOOK},  {PART_NEIGHBORS, DETAIL_LOOK}, {PART_WARNINGS, DETAIL_CHANGE},
    {PART_TARGETS, DETAIL_LOOK},  {PART_ENDING, DETAIL_CHANGE},
};

static json_t *describe_text(const struct scene *scene)
{
    struct buffer text = {0};
    bool quits = scene->reply.command == COMMAND_QUIT;
    for (size_t i = 0; i < COUNT_OF(told); i++) {
        if (scene->detail >= told[i].detail || (quits && told[i].part == PART_ENDING)) {
            buffer_add(&text, scene_words(scene, told[i].part));
        }
    }
    if (scene->reply.command == COMMAND_MAP && !playthrough_is_over(scene->play)) {
        buffer_add(&text,
                   text_map_explored(picture_of_play(scene->play), &(struct terminal){0}, INT_MAX));
    }
    return json_line_words(arena_keep(scene->play->arena, &text));
}

/* The names of the lands that warn, in order. */
static json_t *describe_warnings(const struct view *view)
{
    const struct world *rules = view_rules(view);
    json_t *names = json_array();
    for (uint64_t left = view_warnings(view); left != 0;) {
        int first = 0;
        for (int i = 0; i < rules->land_count; i++) {
            if ((left >> i & 1) != 0 &&
                ((left >> first & 1) == 0 ||
                 strcmp(rules->lands[i].name, rules->lands[first].name) < 0)) {
                first = i;
            }
        }
        json_line_append(names, json_string(rules->lands[first].name));
        left &= ~(UINT64_C(1) << first);
    }
    return names;
}

static void add_what_the_world_has(json_t *state, const struct view *view)
{
    const struct world *rules = view_rules(view);
    json_t *forms = json_object();
    bool warns = false;
    for (int i = 0; i < rules->land_count; i++) {
        warns |= rules->lands[i].warning != NULL;
        if (rules->lands[i].case_count > 0) {
            json_line_set(forms, rules->lands[i].name,
                          json_rules_name(&rules->lands[known_of(view).forms[i]]));
        }
    }
    if (json_object_size(forms) > 0) {
        json_line_set(state, "forms", json_incref(forms));
    }
    json_decref(forms);
    json_cells_add_things(state, known_of(view).map, known_of(view).forms);
    if (rules->item_count > 0) {
        json_line_set(state, "items", json_rules_amounts(rules, view_player(view)->items, true));
    }
    if (warns) {
        json_line_set(state, "warnings", describe_warnings(view));
    }
}

static void add_fairness(json_t *state, const struct playthrough *play)
{
    struct targets *targets = play->targets;
    const struct par *par = targets_par(targets);
    unsigned left = targets_sites(targets);
    json_t *sites = json_array();
    json_t *listed = json_array();
    for (int i = 0; i < par->target_count; i++) {
        struct position at = grid_position(par->map->stride, par->targets[i].cell);
        int walk = par_walk(par, i, view_player(play->view)->cell);
        if (i < par->site_count && (left >> i & 1) != 0) {
            json_line_append(sites, json_pack("[ii]", at.x, at.y));
        }
        json_line_append(listed, json_pack("{ss si si so}", "label", targets_label(par, i).text,
                                           "x", at.x, "y", at.y, "walk",
                                           walk < WAYS_NONE ? json_integer(walk) : json_null()));
    }
    json_line_set(state, "sites", sites);
    json_line_set(state, "targets", listed);
    if (playthrough_is_lost(play)) {
        json_line_set(state, "slip", json_integer(targets_last_sure(targets)));
    }
}

static json_t *describe_notes(const struct playthrough *play)
{
    const struct map *map = play->record.map;
    json_t *notes = json_array();
    for (int cell = 0; play->record.log.notes > 0 && cell < (int)map->cell_count; cell++) {
        struct position at = grid_position(map->stride, cell);
        enum note note = playthrough_note_at(play, cell);
        if (note != NOTE_NONE) {
            json_line_append(notes, json_pack("{si si ss}", "x", at.x, "y", at.y, "note",
                                              note == NOTE_FLAG ? "flag" : "safe"));
        }
    }
    return notes;
}

static const char *event_of(const struct scene *scene)
{
    struct reply reply = scene->reply;
    if (scene->detail == DETAIL_OPENING || reply.refused) {
        return reply.refused ? "error" : "start";
    }
    if (command_is_move(reply.command)) {
        return reply_is_move(reply) ? "moved" : "blocked";
    }
    return reply.halted ? "blocked" : "info";
}

/* The fields that every object has. */
static json_t *describe_state(const struct scene *scene)
{
    const struct playthrough *play = scene->play;
    static const char *const words[] = {
        [GAME_PLAYING] = "playing",     [GAME_WON] = "won",         [GAME_QUIT] = "quit",
        [GAME_EXHAUSTED] = "exhausted", [GAME_TRAPPED] = "trapped", [GAME_KILLED] = "hazard",
        [GAME_RAN_OUT] = "ran_out",
    };
    const struct view *view = play->view;
    struct position position = player_position(view_player(view));
    enum game_status status = view_status(view);
    if (status == GAME_PLAYING && scene->reply.command == COMMAND_QUIT) {
        status = GAME_QUIT; /* The game is saved, and can be resumed. */
    }
    json_t *around = json_object();
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        json_line_set(around, command_forms[way].name, json_rules_name(view_neighbor(view, way)));
    }
    json_t *state = json_pack("{ss ss ss si si si si so so}", "event", event_of(scene), "status",
                              playthrough_is_lost(play) ? "lost" : words[status], "seed",
                              play->record.seed.text, "x", position.x, "y", position.y, "energy",
                              player_energy(view_player(view)), "moves", view_move_count(view),
                              "around", around, "text", describe_text(scene));
    if (playthrough_is_lost(play)) {
        json_line_set(state, "reason", json_string(words[status]));
    }
    if (status == GAME_RAN_OUT) {
        json_line_set(state, "item", json_string(playthrough_spent_item(play)->name));
    }
    if (playthrough_leads_on(play)) {
        json_line_set(state, "next_level", json_integer(play->loaded->next_level));
    }
    add_what_the_world_has(state, view);
    json_line_set(state, "guesses", json_integer(play->guesses.count));
    if (playthrough_can_note(play)) {
        json_line_set(state, "notes", describe_notes(play));
    }
    if (view_rules(view)->fair) {
        add_fairness(state, play);
    }
    return state;
}

static void add_rules(const struct playthrough *play, json_t *state)
{
    const struct loaded_world *loaded = play->loaded;
    json_rules_add(state, loaded);
    if (playthrough_shortest(play) > 0) {
        json_line_set(state, "shortest", json_integer(playthrough_shortest(play)));
    }
    struct clue clue;
    if (knowledge_clue_at(playthrough_knowledge(play), view_player(play->view)->cell, &clue) &&
        clue.land->type->area != NULL) {
        json_line_set(state, "count", json_integer(clue.answer));
    }
    if (play->record.practice) {
        json_line_set(state, "practice", json_true());
    }
    if (loaded->level > 0) {
        json_line_set(state, "level", json_integer(loaded->level));
        json_line_set(state, "levels", json_integer(loaded->level_count));
    }
}

/* Of several clues of one kind in a move, the last stands. */
static void add_clues(const struct playthrough *play, json_t *state)
{
    for (int i = 0; i < playthrough_fresh_clues(play); i++) {
        struct clue clue = view_clue(play->view, playthrough_first_clue(play) + i);
        bool points = clue.bearing.east != 0 || clue.bearing.south != 0;
        if (clue.has_bearing) {
            json_line_set(
                state, "bearing",
                points ? json_string(
                             phrase_forms[phrase_find(say_bearing_phrase(clue.bearing))].english)
                       : json_null());
        }
        if (clue.land->type->area != NULL) {
            json_line_set(state, "count", json_integer(clue.answer));
        }
        if (clue.has_distance) {
            json_line_set(state, "distance",
                          clue.distance >= 0 ? json_integer(clue.distance) : json_null());
        }
    }
}

static void add_hint(const struct map *map, struct hint hint, json_t *state)
{
    json_line_set(state, "hint",
                  hint.none ? json_null() : json_string(command_forms[hint.advice.direction].name));
    if (hint.proof != NULL) {
        json_t *because = json_array();
        for (int cell = 0; cell < (int)map->cell_count; cell++) {
            struct position at = grid_position(map->stride, cell);
            if (hint.proof->because[cell]) {
                json_line_append(because, json_pack("[ii]", at.x, at.y));
            }
        }
        json_line_set(state, "because", because);
    }
    if (hint.lost || (hint.proof != NULL && hint.none)) {
        json_line_set(state, "take_back",
                      hint.take_back > 0 ? json_integer(hint.take_back) : json_null());
    }
}

static void print_scene(struct session *session, struct scene scene)
{
    const struct view *view = scene.play->view;
    json_t *state = describe_state(&scene);
    if (scene.detail == DETAIL_OPENING) {
        add_rules(scene.play, state);
    } else if (reply_is_move(scene.reply)) {
        add_clues(scene.play, state);
    } else if (scene.reply.command == COMMAND_HINT && !scene.reply.refused) {
        add_hint(scene.play->record.map, scene.reply.hint, state);
    }
    diagnostics_flush(session->diagnostics, false);
    putchar('{');
    json_line_put(state, JSON_EMBED);
    if (reply_is_move(scene.reply)) {
        json_cells_print_move(view);
    } else if (scene.detail == DETAIL_OPENING && view_rules(view)->fogless) {
        json_cells_print_all(view);
    }
    puts("}");
}

/* A bot has three commands of its own: `new`, `new SEED`, and `next` after a level is won. */
static struct scene answer(struct session *session, const char *line)
{
    struct arena *arena = session->play->arena;
    const char *text = utf8_trimmed(arena, line);
    if (strncasecmp(text, "new", 3) == 0 && strchr(" \t", text[3]) != NULL) {
        const char *seed = text + 3 + strspn(text + 3, " \t");
        return commands_deal(session, *seed != '\0' ? seed : NULL);
    }
    if (strcasecmp(text, "next") == 0 && playthrough_leads_on(session->play) &&
        command_parse(arena, session->loaded->phrases, text).command == COMMAND_UNKNOWN) {
        return commands_do(session, COMMAND_NEXT);
    }
    return commands_line(session, line);
}

void json_ui_show(struct session *session, bool replay)
{
    session->step_by_step = true;
    print_scene(session, scene_opening(session->play));
    for (size_t i = 0; replay && i < session->opened.log.letters.length; i++) {
        print_scene(session, commands_replay(session));
    }
    struct buffer line = {0};
    for (bool last = replay; !last && input_read_line(&line);) {
        struct scene scene = answer(session, buffer_text(&line));
        print_scene(session, scene);
        last = scene.reply.command == COMMAND_QUIT;
    }
    buffer_free(&line);
}
