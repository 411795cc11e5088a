/* Doing what the player asks for. */
#include "play/commands.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "engine/known.h"
#include "engine/player.h"
#include "play/history/daily.h"
#include "play/history/resume.h"
#include "play/scene/narration.h"
#include "play/scene/say.h"
#include "play/walk.h"

enum { LONGEST_ROUTE = 1000, NEARBY = 2 };

static bool is_pushed(const struct land *land)
{
    return land != NULL && land->motion != NULL && land->motion->pushed;
}

static bool is_nearby(const struct view *view, int cell)
{
    const struct player *player = view_player(view);
    return position_distance(player_position(player), grid_position(player->stride, cell)) <=
           NEARBY;
}

/* Whether the last move changed a form or moved a thing near the player, their own push aside. */
static bool stirs_nearby(const struct playthrough *play, struct reply reply)
{
    const struct view *view = play->view;
    struct known known = known_of(view);
    struct changes changes = known_changes(view, view_move_count(view) - 1);
    bool pushed = is_pushed(reply.land);
    bool stirs = false;
    for (int i = pushed ? 1 : 0; i < changes.count; i++) {
        struct change change = changes.items[i];
        stirs |= change.from != 0 && (is_nearby(view, change.from) ||
                                      is_nearby(view, change.cell - (int)known.map->cell_count));
    }
    for (int cell = 0; known.reformed != 0 && cell < (int)known.map->cell_count; cell++) {
        uint64_t lands = grid_bit(known.map->cells[cell]) | grid_bit(known.map->things[cell]);
        stirs |= (known.reformed & lands) != 0 && is_nearby(view, cell);
    }
    return stirs;
}

/* Whether the last move did or showed anything that its preview had not told. */
static bool brings_news(const struct playthrough *play, struct reply reply,
                        const struct player *before, const struct preview *preview, int seen_before)
{
    const struct view *view = play->view;
    struct move move = playthrough_last_move(play);
    bool unmasked = reply.land != NULL && reply.land->motion == NULL &&
                    playthrough_last_visit(play, 0).land != reply.land;
    bool foreseen = !unmasked && !preview->unsure &&
                    preview->player.cell == view_player(view)->cell &&
                    preview->player.energy == view_player(view)->energy;
    bool news =
        playthrough_is_over(play) || !foreseen || move.sight.radius > 0 || view_warnings(view) != 0;
    news |= view_rules(view)->fair ? insight_sites(play->insight) != reply.sites
                                   : playthrough_fresh_clues(play) > 0;
    for (int i = 0; i < view_rules(view)->item_count; i++) {
        const struct world_item *item = &view_rules(view)->items[i];
        news |= move.items[i] > before->items[i] && item->each_move == 0 && !item->hidden;
    }
    for (int i = seen_before; i < known_of(view).seen_count; i++) {
        news |= known_ground(view, known_of(view).seen[i])->type->wins;
    }
    return news;
}

/* Adds what came of a step in the middle of a walk. Crossing five meadows is told once. */
static void tell_in_passing(const struct playthrough *play, struct reply reply,
                            struct buffer *passed)
{
    struct buffer told = {0};
    narrate_outcome(play, &told, reply.sites);
    if (strstr(buffer_text(passed), buffer_text(&told)) == NULL) {
        buffer_add(passed, buffer_text(&told));
    }
    buffer_free(&told);
}

/* A phrase as a line of a reply. */
static const char *remark_of(const struct playthrough *play, const char *phrase)
{
    return arena_format(play->arena, "%s\n", say(play, phrase, NULL));
}

/* Why a walk does not take a step that is open, or NULL if it does. */
static const char *reason_to_halt(const struct playthrough *play, enum direction way)
{
    if (!playthrough_is_over(play) && known_preview(play->view, way).risky) {
        return remark_of(play, "walk_risky");
    }
    return insight_is_fatal(play->insight, way) ? remark_of(play, "walk_halted") : NULL;
}

bool commands_would_halt(const struct playthrough *play, enum command command)
{
    return command_is_move(command) && reason_to_halt(play, (enum direction)command) != NULL;
}

/* What is told of a step that is not open. Trying it changes nothing. */
static const char *tell_of_bump(struct session *session, enum direction way)
{
    struct buffer told = {0};
    narrate_reply(session->play, &told, session_do(session, (enum command)way));
    return arena_keep(session->play->arena, &told);
}

/* The scene that follows an attempt to begin another hunt. */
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

/* The scene is that of the last step taken, with a remark on why the walk went no further. One that
 * is `wary` stops at any news. */
static struct scene walk(struct session *session, struct route route, bool wary)
{
    if (daily_is_begun_elsewhere(session)) {
        return join_day(session);
    }
    struct playthrough *play = session->play;
    int began = view_move_count(play->view);
    const struct view *view = play->view;
    struct buffer passed = {0};
    struct reply reply = {COMMAND_GO, .refused = route.length == 0};
    reply.remark = route.length > 0 ? reason_to_halt(play, route.steps[0]) : NULL;
    reply.halted = reply.remark != NULL;
    for (int i = 0; i < route.length && reply.remark == NULL; i++) {
        struct player before = *view_player(view);
        int seen_before = known_of(view).seen_count;
        struct preview preview = known_preview(view, route.steps[i]);
        reply = session_do(session, (enum command)route.steps[i]);
        if (reply_is_move(reply)) {
            play->moves[began + i].continues = i > 0;
        }
        if (session->step_by_step || i + 1 == route.length || !reply_is_move(reply) ||
            playthrough_is_over(play) ||
            (wary && brings_news(play, reply, &before, &preview, seen_before))) {
            break;
        }
        enum direction next = route.steps[i + 1];
        if (wary && stirs_nearby(play, reply)) {
            reply.remark = remark_of(play, "walk_stirred");
        } else {
            reply.remark = view_can_step(view, next) ? reason_to_halt(play, next)
                                                     : tell_of_bump(session, next);
        }
        const struct land *ahead = next != DIRECTION_WAIT ? view_neighbor(view, next) : NULL;
        if (reply.remark == NULL && ahead != reply.land) {
            tell_in_passing(play, reply, &passed);
        }
    }
    reply.passed = passed.length > 0 ? arena_keep(play->arena, &passed) : NULL;
    return scene_after(play, reply);
}

/* Forgets the last turn's words, and returns the arena for this one's. */
static struct arena *begin_turn(const struct session *session)
{
    arena_free(session->play->arena);
    return session->play->arena;
}

/* An ending shows the secrets of a map, and settles a day. So what is played there afterwards is
 * practice, with a record of its own. */
static bool is_settled(const struct playthrough *play)
{
    bool is_days_game = record_day(&play->record) >= 0 && !play->record.practice;
    return playthrough_has_ending(play) && play->move_count > 0 &&
           (!play->loaded->puzzle || is_days_game);
}

static void begin_practice(struct session *session, size_t commands)
{
    session_again(session, commands);
    session->play->record.practice = true;
}

/* A whole walk is taken back at once. Outside a daily, an ending can be undone in its own record.
 */
static struct scene take_back(struct session *session)
{
    const struct playthrough *play = session->play;
    int moves = view_move_count(play->view);
    int kept = playthrough_before_command(play);
    bool practice = is_settled(play) && record_day(&play->record) >= 0;
    if (practice) {
        begin_practice(session, play->record.log.letters.length);
        play = session->play;
    }
    struct reply reply = session_do(session, COMMAND_UNDO);
    for (int left = moves - 1; left > kept; left--) {
        reply = session_do(session, COMMAND_UNDO_MORE);
    }
    reply.undone = moves - kept;
    reply.remark = practice ? remark_of(play, "practice") : NULL;
    return scene_after(play, reply);
}

/* A whole walk is made again at once, except for a bot. */
static struct scene redo(struct session *session)
{
    struct playthrough *play = session->play;
    struct reply reply = session_do(session, COMMAND_REDO);
    for (int move = view_move_count(play->view);
         reply_is_move(reply) && !session->step_by_step && playthrough_can_redo(play) &&
         play->moves[move].continues;
         move++) {
        reply = session_do(session, COMMAND_REDO);
        play->moves[move].continues = true;
    }
    return scene_after(play, reply);
}

static struct scene restart(struct session *session)
{
    if (is_settled(session->play)) {
        begin_practice(session, 0);
    } else if (session->play->move_count > 0) {
        session_do(session, COMMAND_AGAIN);
    }
    return scene_opening(session->play);
}

struct scene commands_replay(struct session *session)
{
    struct playthrough *play = session->play;
    enum command command =
        log_command(session->opened.log.letters.bytes[play->record.log.letters.length]);
    begin_turn(session);
    struct reply reply = playthrough_replay(play, command);
    return command == COMMAND_AGAIN ? scene_opening(play) : scene_after(play, reply);
}

struct scene commands_deal(struct session *session, const char *seed)
{
    return scene_of_beginning(session, session_deal(session, seed));
}

struct scene commands_do(struct session *session, enum command command)
{
    begin_turn(session);
    if ((command_is_move(command) || command == COMMAND_HINT) &&
        daily_is_begun_elsewhere(session)) {
        return join_day(session);
    }
    switch (command) {
    case COMMAND_REDO:
        return redo(session);
    case COMMAND_UNDO:
        return take_back(session);
    case COMMAND_AGAIN:
        return restart(session);
    case COMMAND_NEW:
        return scene_of_beginning(session, resume_on_another_map(session));
    case COMMAND_NEXT:
        if (session_missing_pack(session) != NULL) {
            return scene_after(
                session->play,
                (struct reply){command, .refused = true, .topic = session_missing_pack(session)});
        }
        return scene_of_beginning(session, resume_next_level(session));
    default:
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
    const struct par *par = insight_par(play->insight);
    int target = insight_find_label(play->insight, label);
    int cell = view_player(play->view)->cell;
    if (target < 0 || command == COMMAND_ASK || par_walk(par, target, cell) == WAYS_NONE) {
        return scene_after(play, (struct reply){COMMAND_ASK, .refused = target < 0,
                                                .target = target, .topic = label});
    }
    int crossed = -1;
    struct route route = walk_to_target(play->insight, target, &crossed);
    arena_adopt(play->arena, route.steps);
    struct scene scene = walk(session, route, true);
    if (crossed >= 0 && scene.detail != DETAIL_OPENING) {
        scene.reply.passed =
            arena_format(play->arena, "%s\n%s",
                         say(play, "walk_crosses", WITH(insight_label(par, crossed).text)),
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

struct scene commands_place(struct session *session, struct position place)
{
    const struct view *view = session->play->view;
    struct position here = player_position(view_player(view));
    enum command step = step_towards(here, place);
    if (position_distance(here, place) <= 1) {
        return commands_do(session, position_distance(here, place) == 1 ? step : COMMAND_LOOK);
    }
    struct route route = walk_plan(view, place);
    arena_adopt(begin_turn(session), route.steps);
    enum direction way = (enum direction)step;
    bool slides = route.length == 0 && command_is_step(step) && known_preview(view, way).carried &&
                  !is_pushed(view_neighbor(view, way));
    route.length -= route.length > 0 && is_pushed(view_thing_at(view, place));
    return walk(session, slides ? (struct route){&way, 1} : route, true);
}

/* Reads one of n, nnn and 3n, and steps past it. Only in a puzzle, where undoing is free, may they
 * run together, since a word like "see" would be taken for steps. */
static bool read_run(const struct playthrough *play, const char **text, struct route *route)
{
    const char *at = *text;
    size_t digits = strspn(at, "0123456789");
    long count = digits > 0 ? strtol(at, NULL, 10) : 0;
    char letter[] = {(char)tolower((unsigned char)at[digits]), '\0'};
    enum command step = command_find(play->loaded->phrases, letter);
    if (!command_is_step(step) && (step != COMMAND_WAIT || !playthrough_can_wait(play))) {
        return false;
    }
    for (at += digits + 1, count += digits == 0;
         digits == 0 && tolower((unsigned char)*at) == letter[0]; at++) {
        count++;
    }
    *text = at + strspn(at, " \t,.");
    bool joined = *at != '\0' && *text == at;
    if ((joined && !play->loaded->puzzle) || count < 1 || count > LONGEST_ROUTE - route->length) {
        return false;
    }
    while (count-- > 0) {
        route->steps[route->length++] = (enum direction)step;
    }
    return true;
}

static bool read_route(const struct playthrough *play, const char *line, struct route *route)
{
    line += strspn(line, " \t");
    while (*line != '\0') {
        if (!read_run(play, &line, route)) {
            return false;
        }
    }
    return true;
}

struct scene commands_line(struct session *session, const char *line)
{
    struct arena *arena = begin_turn(session);
    struct typed typed = command_parse(arena, session->play->loaded->phrases, line);
    if (typed.command != COMMAND_UNKNOWN &&
        (typed.command != COMMAND_WAIT || playthrough_can_wait(session->play))) {
        return commands_do(session, typed.command);
    }
    if ((typed.verb == COMMAND_GO || typed.verb == COMMAND_ASK) &&
        session->play->loaded->world.fair) {
        return go_or_ask(session, typed.verb, typed.topic);
    }
    struct route route = {arena_allocate(arena, LONGEST_ROUTE, sizeof *route.steps), 0};
    if (!session->step_by_step && read_route(session->play, line, &route)) {
        return walk(session, route, !session->play->loaded->puzzle); /* A puzzle has no news. */
    }
    bool looks = typed.verb == COMMAND_LOOK;
    struct reply reply = session_do(session, looks ? COMMAND_LOOK : COMMAND_UNKNOWN);
    reply.topic = looks ? typed.topic : utf8_trimmed(arena, line);
    size_t steps = strspn(reply.topic, "nsweNSWE");
    if (!looks && !session->step_by_step && steps > 1 && reply.topic[steps] == '\0') {
        reply.remark = remark_of(session->play, "space_the_steps");
    }
    return scene_after(session->play, reply);
}
