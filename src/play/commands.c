/* Doing what the player asks for. */
#include "play/commands.h"

#include <string.h>

#include "base/utf8.h"
#include "bots/scout.h"
#include "engine/known.h"
#include "play/history/daily.h"
#include "play/history/resume.h"
#include "play/scene/say.h"
#include "play/take_back.h"
#include "play/typed_route.h"
#include "play/walk.h"
#include "play/way_finding.h"

/* The scene that follows an attempt to begin another playthrough. */
static struct scene scene_of_beginning(const struct session *session, bool begun)
{
    const struct playthrough *play = session->play;
    if (begun) {
        return scene_opening(play);
    }
    const char *cause = utf8_escaped(play->arena, diagnostics_last_error(session->diagnostics));
    return scene_after(play, (struct reply){COMMAND_NEW, .refused = true, .topic = cause});
}

/* A day is one game. A command that was meant for its empty board is dropped. */
static struct scene join_day(struct session *session)
{
    bool joined = daily_open(session, record_day(&session->play->record), &(struct daily){0});
    session->play->remark = joined ? "daily_joined" : NULL;
    return scene_of_beginning(session, joined);
}

static struct scene walk(struct session *session, struct route route, bool wary)
{
    return daily_is_begun_elsewhere(session) ? join_day(session) : walk_along(session, route, wary);
}

/* Forgets the last turn's words, and returns the arena for this one's. */
static struct arena *begin_turn(const struct session *session)
{
    arena_free(session->play->arena);
    return session->play->arena;
}

struct scene commands_replay(struct session *session)
{
    struct playthrough *play = session->play;
    begin_turn(session);
    struct reply reply =
        playthrough_replay(play, &session->opened.log, play->record.log.letters.length);
    return reply.command == COMMAND_AGAIN ? scene_opening(play) : scene_after(play, reply);
}

struct scene commands_deal(struct session *session, const char *seed)
{
    return scene_of_beginning(session, session_deal(session, seed));
}

/* In a hunt by logic a hint sets the notes that it has proved. A bot is given the whole chain. */
static struct scene give_hint(struct session *session)
{
    const struct playthrough *play = session->play;
    struct reply reply = session_do(session, COMMAND_HINT);
    const struct proof *proof = reply.hint.proof;
    if (proof != NULL && session->step_by_step) {
        reply.hint = playthrough_prove(play, NULL);
    } else if (proof != NULL &&
               (proof->corrects || proof->midway || proof->finding == FINDING_FLAG ||
                proof->finding == FINDING_SAFE)) {
        enum note note = proof->finding == FINDING_SAFE ? NOTE_SAFE : NOTE_FLAG;
        for (int cell = 0; cell < (int)play->record.map->cell_count; cell++) {
            if ((cell == proof->cell || proof->alike[cell]) &&
                playthrough_note_at(play, cell) != note) {
                session_note(session, note == NOTE_SAFE ? COMMAND_SAFE : COMMAND_FLAG,
                             grid_position(play->record.map->stride, cell));
            }
        }
    }
    return scene_after(play, reply);
}

/* Plays a fair hunt that can no longer be won out to its ending. */
static struct scene give_up(struct session *session)
{
    const struct playthrough *play = session->play;
    struct reply reply = {.command = COMMAND_LOOK};
    for (bool moves = true; moves && targets_are_out_of_reach(play->targets);
         moves = reply_is_move(reply)) {
        struct advice advice = scout_advise_fairly(
            targets_par(play->targets), targets_sites(play->targets), view_player(play->view));
        reply = session_do(session, (enum command)advice.direction);
    }
    return scene_after(play, reply);
}

struct scene commands_do(struct session *session, enum command command)
{
    begin_turn(session);
    if ((command_is_move(command) || command == COMMAND_HINT) &&
        daily_is_begun_elsewhere(session)) {
        return join_day(session);
    }
    switch (command) {
    case COMMAND_HINT:
        return give_hint(session);
    case COMMAND_REDO:
        return take_back_redo(session);
    case COMMAND_UNDO:
        return take_back_undo(session);
    case COMMAND_AGAIN:
        return take_back_restart(session);
    case COMMAND_NEW:
        return scene_of_beginning(session, resume_on_another_map(session));
    case COMMAND_NEXT:
        if (targets_are_out_of_reach(session->play->targets)) {
            return give_up(session);
        }
        if (session_missing_pack(session) != NULL) {
            return scene_after(
                session->play,
                (struct reply){command, .refused = true, .topic = session_missing_pack(session)});
        }
        return scene_of_beginning(session, resume_next_level(session));
    default:
        if (command_is_step(command) && walk_doubts(session, (enum direction)command, false)) {
            return scene_after(session->play, walk_doubt_reply(session->play));
        }
        return scene_after(session->play, session_do(session, command));
    }
}

struct scene commands_held(struct session *session, enum command command)
{
    enum direction way = (enum direction)command;
    if (!command_is_move(command)) {
        return commands_do(session, command);
    }
    begin_turn(session);
    return walk(session, (struct route){&way, 1}, true);
}

static struct scene go_or_ask(struct session *session, enum command command, const char *label)
{
    const struct playthrough *play = session->play;
    const struct par *par = targets_par(play->targets);
    int target = targets_find_label(play->targets, label);
    int cell = view_player(play->view)->cell;
    if (target < 0 || command == COMMAND_ASK || par_walk(par, target, cell) == WAYS_NONE) {
        return scene_after(play, (struct reply){COMMAND_ASK, .refused = target < 0,
                                                .target = target, .topic = label});
    }
    int crossed = -1;
    struct route route = way_to_target(play->targets, target, &crossed);
    arena_adopt(play->arena, route.steps);
    struct scene scene = walk(session, route, true);
    if (crossed >= 0 && scene.detail != DETAIL_OPENING) {
        scene.reply.passed =
            arena_format(play->arena, "%s\n%s",
                         say(play, "walk_crosses", WITH(targets_label(par, crossed).text)),
                         scene.reply.passed != NULL ? scene.reply.passed : "");
    }
    return scene;
}

struct scene commands_target(struct session *session, enum command command, const char *label)
{
    return go_or_ask(session, command, utf8_trimmed(begin_turn(session), label));
}

/* The step that leads straight towards a place, or COMMAND_UNKNOWN. */
static enum command step_towards(struct position from, struct position to)
{
    if (from.x == to.x) {
        return to.y < from.y ? COMMAND_NORTH : COMMAND_SOUTH;
    }
    if (from.y == to.y) {
        return to.x < from.x ? COMMAND_WEST : COMMAND_EAST;
    }
    return COMMAND_UNKNOWN;
}

static struct scene go_to(struct session *session, struct position place)
{
    const struct playthrough *play = session->play;
    const struct view *view = play->view;
    struct position here = player_position(view_player(view));
    enum command step = step_towards(here, place);
    enum direction way = (enum direction)step;
    if (position_distance(here, place) == 1 && play->loaded->world.logic &&
        view_can_step(view, way)) {
        return walk(session, (struct route){&way, 1}, true);
    }
    if (position_distance(here, place) <= 1) {
        return commands_do(session, position_distance(here, place) == 1 ? step : COMMAND_LOOK);
    }
    struct route route = way_to_place(play, place);
    arena_adopt(play->arena, route.steps);
    bool slides = route.length == 0 && command_is_step(step) && known_preview(view, way).carried &&
                  !things_can_be_pushed(view_neighbor(view, way));
    route.length -= route.length > 0 && things_can_be_pushed(view_thing_at(view, place));
    return walk(session, slides ? (struct route){&way, 1} : route, true);
}

/* The answer to a command that names a place or a way, and cannot be done for some reason. */
static struct scene refuse(const struct playthrough *play, const char *reason)
{
    return scene_after(play, (struct reply){COMMAND_GO, .has_place = true, .refused = true,
                                            .remark = say_remark(play, reason)});
}

struct scene commands_at(struct session *session, enum command command, struct position place)
{
    const struct playthrough *play = session->play;
    begin_turn(session);
    if (playthrough_is_over(play) || !map_contains(play->record.map, place)) {
        return refuse(play, playthrough_is_over(play) ? "game_over" : "no_such_place");
    }
    if (command == COMMAND_LOOK) {
        return scene_after(play,
                           (struct reply){command, .place = place, .has_place = true, .topic = ""});
    }
    if (command == COMMAND_GO) {
        return go_to(session, place);
    }
    return daily_is_begun_elsewhere(session)
               ? join_day(session)
               : scene_after(play, session_note(session, command, place));
}

struct scene commands_place(struct session *session, struct position place)
{
    const struct playthrough *play = session->play;
    const struct map *map = play->record.map;
    struct clue clue;
    bool is_read = map->world->logic && map_contains(map, place) &&
                   knowledge_clue_at(playthrough_knowledge(play), grid_cell(map, place), &clue);
    return commands_at(session, is_read ? COMMAND_LOOK : COMMAND_GO, place);
}

struct scene commands_line(struct session *session, const char *line)
{
    struct arena *arena = begin_turn(session);
    struct typed typed = command_parse(arena, session->play->loaded->phrases, line);
    if (typed.command != COMMAND_UNKNOWN &&
        (typed.command != COMMAND_WAIT || playthrough_can_wait(session->play))) {
        return commands_do(session, typed.command);
    }
    struct position place;
    bool is_note = command_is_note(typed.verb) && playthrough_can_note(session->play);
    if ((is_note || typed.verb == COMMAND_GO || typed.verb == COMMAND_LOOK) &&
        command_read_place(typed.topic, &place)) {
        return commands_at(session, typed.verb, place);
    }
    if (is_note || (typed.verb == COMMAND_GO && session->play->loaded->world.logic)) {
        return refuse(session->play, "which_place");
    }
    if ((typed.verb == COMMAND_GO || typed.verb == COMMAND_ASK) &&
        session->play->loaded->world.fair) {
        return go_or_ask(session, typed.verb, typed.topic);
    }
    struct route route = {0};
    if (!session->step_by_step && typed_route_read(session->play, line, &route)) {
        if (route.length > TYPED_ROUTE_LONGEST) {
            return refuse(session->play, "route_too_long");
        }
        return walk(session, route, !session->play->loaded->puzzle); /* A puzzle has no news. */
    }
    bool looks = typed.verb == COMMAND_LOOK;
    struct reply reply = session_do(session, looks ? COMMAND_LOOK : COMMAND_UNKNOWN);
    reply.topic = looks ? typed.topic : utf8_trimmed(arena, line);
    size_t steps = strspn(reply.topic, "nsweNSWE");
    if (!looks && !session->step_by_step && steps > 1 && reply.topic[steps] == '\0') {
        reply.remark = say_remark(session->play, "space_the_steps");
    }
    return scene_after(session->play, reply);
}
