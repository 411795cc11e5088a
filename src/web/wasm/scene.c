/* A scene, in JSON for the page to lay out. */
#include "web/wasm/scene.h"

#include "engine/known.h"
#include "knowledge/guess.h"
#include "play/menu.h"
#include "play/scene/say.h"
#include "play/scene/telling/deduction.h"
#include "play/scene/telling/goal.h"
#include "play/scene/telling/reasons.h"
#include "play/scene/telling/review.h"
#include "play/scene/telling/surroundings.h"
#include "play/way_finding.h"
#include "ui/json/json_line.h"
#include "web/wasm/dailies.h"
#include "web/wasm/lessons.h"
#include "web/wasm/page.h"
#include "web/wasm/picture.h"

enum { BAR_LENGTH = 30 };

static const char *const tones[] = {
    [TONE_PLAIN] = "plain", [TONE_BOLD] = "plain", [TONE_FAINT] = "faint",
    [TONE_GOOD] = "good",   [TONE_WARY] = "wary",  [TONE_BAD] = "bad",
};

static json_t *describe_step(const struct playthrough *play, enum direction way)
{
    struct step step = narrate_step(play, way);
    return json_pack("{ss ss ss}", "cost", step.cost, "note", step.note, "tone", tones[step.tone]);
}

static bool can_do(const struct scene *scene, enum command command)
{
    const struct playthrough *play = scene->play;
    return scene_offers(scene, command) &&
           (command != COMMAND_REDO || playthrough_can_redo(play)) &&
           (command != COMMAND_UNDO || playthrough_can_undo(play));
}

/* Each command that this world has a use for, by its name. */
static json_t *describe_offers(const struct scene *scene)
{
    json_t *offers = json_object();
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        if (scene_suits(scene, command)) {
            json_t *step = command_is_move(command) && can_do(scene, command)
                               ? describe_step(scene->play, (enum direction)command)
                               : NULL;
            json_line_set(offers, command_forms[command].name,
                          json_pack("{ss sb so?}", "word", say_command(scene->play, command), "now",
                                    can_do(scene, command), "step", step));
        }
    }
    return offers;
}

/* The cells that the player has passed through, since the first `moves` of those that stand. */
static json_t *describe_path(const struct view *view, int moves)
{
    json_t *path = json_array();
    for (int i = moves; i < view_move_count(view); i++) {
        struct move move = view_move(view, i);
        struct position at = move.position;
        for (int visit = 0; visit < move.visit_count; visit++) {
            at = view_move_visit(view, i, visit).position;
            json_line_append(path, json_pack("[ii]", at.x, at.y));
        }
        if (position_distance(at, move.position) > 0) {
            json_line_append(path, json_pack("[ii]", move.position.x, move.position.y));
        }
    }
    return path;
}

/* Each step that a thing has taken since then. */
static json_t *describe_shifts(const struct view *view, int moves)
{
    const struct map *map = known_of(view).map;
    struct changes changes = known_changes(view, moves);
    json_t *shifts = json_array();
    for (int i = 0; i < changes.count; i++) {
        struct change change = changes.items[i];
        struct position from = grid_position(map->stride, change.from);
        struct position to = grid_position(map->stride, change.cell - (int)map->cell_count);
        if (change.from != 0) {
            json_line_append(shifts, json_pack("{si s[ii] s[ii]}", "thing",
                                               known_of(view).forms[change.after], "from", from.x,
                                               from.y, "to", to.x, to.y));
        }
    }
    return shifts;
}

/* A hidden item is left out, and so is one of which none is held, unless that matters. */
static json_t *describe_items(const struct playthrough *play)
{
    json_t *items = json_array();
    for (int i = 0; i < play->loaded->world.item_count; i++) {
        const struct world_item *item = &play->loaded->items[i];
        int held = player_holds(view_player(play->view), i);
        bool goes_round = item->each_move != 0 && item->max < LAND_MAX_AMOUNT;
        if (!item->hidden && (held > 0 || item->each_move != 0 || item->runs_out != NULL)) {
            json_line_append(items, json_pack("{ss si si}", "label", item->label, "count", held,
                                              "dial", goes_round ? item->max + item->wraps : 0));
        }
    }
    return items;
}

static json_t *describe_status(const struct scene *scene)
{
    const struct playthrough *play = scene->play;
    struct gauge gauge = scene_gauge(scene, BAR_LENGTH);
    json_t *energy =
        gauge.length > 0
            ? json_pack("{si sf ss}", "count", player_energy(view_player(play->view)), "share",
                        (double)gauge.filled / gauge.length, "tone", tones[gauge.tone])
            : NULL;
    json_t *items = describe_items(play);
    for (int i = 0; play->loaded->world.logic && i < play->loaded->world.land_count; i++) {
        int total = guess_sure_total(play->knowledge, i);
        if (total > 0) {
            json_line_append(items, json_pack("{ss si si}", "label", play->loaded->lands[i].label,
                                              "count", total, "dial", 0));
        }
    }
    return json_pack("{si si so? so ss}", "moves", view_move_count(play->view), "shortest",
                     playthrough_shortest(play), "energy", energy, "items", items, "progress",
                     goal_say_progress(play));
}

static json_t *describe_ending(const struct session *session, struct log_tally tally)
{
    const struct playthrough *play = session->play;
    if (!playthrough_has_ending(play)) {
        return NULL;
    }
    struct onward onward = menu_onward(session);
    return json_pack(
        "{s{ss ss? ss} sb sb ss ss ss}", "onward", "command", command_forms[onward.command].name,
        "daily", onward.daily != NULL ? onward.daily->target : NULL, "words", onward.words, "won",
        !playthrough_is_lost(play), "perfect", review_is_perfect(play, tally), "headline",
        review_say_headline(play, tally), "praise", review_say_praise(play), "strip",
        play->loaded->world.logic ? reasons_say_strip(play) : "");
}

/* The site or the clue that has just been asked about, or that a hint leads to; or else -1. */
static int find_subject(const struct scene *scene)
{
    struct reply reply = scene->reply;
    enum reason reason = reply.hint.advice.reason;
    if (reply.refused || !scene->play->loaded->world.fair) {
        return -1;
    }
    if (reply.command == COMMAND_HINT && (reason == REASON_SURE || reason == REASON_HOPE)) {
        return reply.hint.advice.target;
    }
    return reply.command == COMMAND_ASK ? reply.target : -1;
}

/* For such a clue: what it would tell of each site that is left, by their labels. */
static json_t *describe_answers(const struct scene *scene)
{
    struct targets *targets = scene->play->targets;
    int subject = find_subject(scene);
    json_t *answers = json_object();
    for (int site = 0; subject >= 0 && site < targets_par(targets)->site_count; site++) {
        if (targets_is_worth_a_visit(targets, site)) {
            json_line_set(answers, targets_label(targets_par(targets), site).text,
                          json_string(deduction_sign(scene->play, subject, site)));
        }
    }
    return answers;
}

/* The cells of the way there. */
static json_t *describe_way(const struct scene *scene)
{
    const struct playthrough *play = scene->play;
    const struct player *player = view_player(play->view);
    json_t *way = json_array();
    int subject = find_subject(scene);
    if (subject < 0 || par_walk(targets_par(play->targets), subject, player->cell) == WAYS_NONE) {
        return way;
    }
    struct route route = way_to_target(play->targets, subject, &(int){0});
    struct position at = player_position(player);
    json_line_append(way, json_pack("[ii]", at.x, at.y));
    for (int i = 0; i < route.length; i++) {
        at = position_step(at, route.steps[i]);
        json_line_append(way, json_pack("[ii]", at.x, at.y));
    }
    arena_adopt(play->arena, route.steps);
    return way;
}

/* The name of the command that a hint has just advised, or NULL. */
static const char *name_hinted(struct reply reply)
{
    enum command advised =
        reply.hint.lost ? COMMAND_UNDO : (enum command)reply.hint.advice.direction;
    return reply.command == COMMAND_HINT && !reply.refused && !reply.hint.none &&
                   reply.hint.proof == NULL
               ? command_forms[advised].name
               : NULL;
}

/* Adds the parts of the story, in their order, and the words that stand round it. */
static json_t *with_words(json_t *object, const struct scene *scene)
{
    json_t *story = json_array();
    json_t *words = json_object();
    for (enum part part = 0; part < PART_COUNT; part++) {
        json_t *text = json_line_words(scene_words(scene, part));
        if (part < PART_STORY_COUNT) {
            json_line_append(story, json_pack("{ss ss so}", "part", scene_part_name(part), "tone",
                                              tones[scene_tone(scene, part)], "text", text));
        } else {
            json_line_set(words, scene_part_name(part), text);
        }
    }
    json_line_set(object, "story", story);
    json_line_set(object, "words", words);
    return object;
}

json_t *describe_scene(struct page *page, struct scene scene, int moves)
{
    const struct playthrough *play = scene.play;
    const struct loaded_world *loaded = play->loaded;
    enum command did = scene.reply.command;
    bool points = scene.reply.hint.proof != NULL || did == COMMAND_ASK || scene.reply.has_place ||
                  (scene.reply.passed != NULL && loaded->world.logic);
    const char *spoken = points ? scene_words(&scene, PART_NEWS) : "";
    scene.reply.on_board = true;
    struct daily_report report = playthrough_has_ending(play) ? daily_report_on_play(&page->session)
                                                              : (struct daily_report){0};
    json_t *object = json_pack(
        "{ss ss? ss si sb sb ss? sb sb ss? sb so so so so so so? so?}", "name", loaded->shown_name,
        "series", loaded->series, "seed", play->record.seed.text, "level", loaded->level, "dealt",
        loaded->world.layout == NULL, "puzzle", loaded->puzzle, "saved",
        session_file(&page->session), "opening", scene.detail == DETAIL_OPENING, "over",
        playthrough_is_over(play), "did", did < COMMAND_COUNT ? command_forms[did].name : NULL,
        "bumped", command_is_step(did) && !reply_is_move(scene.reply), "status",
        describe_status(&scene), "offers", describe_offers(&scene), "path",
        describe_path(play->view, moves), "shifts", describe_shifts(play->view, moves), "picture",
        describe_picture(picture_of_reply(play, scene.reply)), "ending",
        describe_ending(&page->session, daily_tally(play, report)), "daily",
        describe_daily(page, scene, report));
    json_line_set(object, "practice", json_boolean(play->record.practice));
    json_line_set(object, "firstSeed", json_string(seed_of_level(&play->record.seed, 1).text));
    json_line_set(object, "answers", describe_answers(&scene));
    json_line_set(object, "spoken", json_line_words(spoken));
    json_line_set(object, "way", describe_way(&scene));
    json_line_set(object, "hunt",
                  json_pack("s?", loaded->world.logic  ? "logic"
                                  : loaded->world.fair ? "fair"
                                                       : NULL));
    json_line_set(object, "hopeless", json_boolean(targets_are_out_of_reach(play->targets)));
    json_line_set(object, "weekday",
                  json_integer(loaded->level == 0 && loaded->has_week
                                   ? seed_weekday(&play->record.seed)
                                   : 0));
    json_line_set(object, "lessons", describe_lessons(play));
    json_line_set(object, "hinted", json_pack("s?", name_hinted(scene.reply)));
    return with_words(object, &scene);
}
