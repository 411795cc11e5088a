/* Walking a route step by step, and stopping for anything that the player should know. */
#include "play/walk.h"

#include <string.h>

#include "knowledge/danger.h"
#include "play/scene/say.h"
#include "play/scene/telling/narration.h"
#include "play/scene/telling/reasons.h"

enum { NEARBY = 2 };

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
    bool pushed = things_can_be_pushed(reply.land);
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
    if (view_rules(view)->logic) {
        return !foreseen; /* Steps are free there, and every clue stays on the map. */
    }
    bool news =
        playthrough_is_over(play) || !foreseen || move.sight.radius > 0 || view_warnings(view) != 0;
    news |= view_rules(view)->fair ? targets_sites(play->targets) != reply.sites
                                   : playthrough_fresh_clues(play) > 0;
    for (int i = 0; i < view_rules(view)->item_count; i++) {
        const struct world_item *item = &view_rules(view)->items[i];
        news |= move.items[i] > before->items[i] && item->each_move == 0 && !item->hidden;
    }
    for (int i = seen_before; i < known_of(view).glimpse_count; i++) {
        news |= known_ground(view, known_of(view).glimpses[i].cell)->type->wins;
    }
    return news;
}

/* Adds what came of a step in the middle of a walk. Crossing five meadows is told once. */
static void tell_in_passing(const struct playthrough *play, struct reply reply,
                            struct buffer *passed)
{
    struct buffer told = {0};
    narrate_outcome(play, &told, reply.sites, true);
    if (strstr(buffer_text(passed), buffer_text(&told)) == NULL) {
        buffer_add(passed, buffer_text(&told));
    }
    buffer_free(&told);
}

/* Why a walk does not take a step that is open, or NULL if it does. */
static const char *reason_to_halt(const struct playthrough *play, enum direction way)
{
    if (!playthrough_is_over(play) && known_preview(play->view, way).risky) {
        return say_remark(play, "walk_risky");
    }
    return danger_is_fatal(playthrough_knowledge(play), way) ? say_remark(play, "walk_halted")
                                                             : NULL;
}

/* Whether the player has no sign that a cell is safe, and it may hide a trap that ends the game. */
static bool may_be_fatal(const struct playthrough *play, int cell)
{
    const struct knowledge *knowledge = playthrough_knowledge(play);
    const struct map *map = knowledge->map;
    uint64_t traps = knowledge_hidden(knowledge, cell) & knowledge->census->traps;
    bool fatal = false;
    for (int i = 0; i < map->world->land_count; i++) {
        fatal |= (traps & grid_bit(i)) != 0 &&
                 (map->lands[i]->type->kills ||
                  view_player(play->view)->energy + map->effects[i].gain <= 0);
    }
    return fatal && playthrough_note_at(play, cell) != NOTE_SAFE &&
           !knowledge_is_plainly_safe(knowledge, cell);
}

bool walk_doubts(struct session *session, enum direction way, bool walk)
{
    struct playthrough *play = session->play;
    int cell = view_player(play->view)->cell + play->record.map->offsets[way];
    if (session->step_by_step || playthrough_is_over(play) || !view_can_step(play->view, way) ||
        play->doubted == cell) {
        return false;
    }
    bool proved =
        play->proof->cell == cell && reasons_lead_on(play->proof); /* A hint has said so. */
    bool doubts = !proved && (playthrough_note_at(play, cell) == NOTE_FLAG ||
                              (walk && play->loaded->world.logic && may_be_fatal(play, cell)));
    play->doubted = doubts ? cell : GRID_NOWHERE;
    return doubts;
}

static const char *say_doubt(const struct playthrough *play)
{
    return say_remark(play, playthrough_note_at(play, play->doubted) == NOTE_FLAG
                                ? "step_flagged"
                                : "step_unproved");
}

struct reply walk_doubt_reply(const struct playthrough *play)
{
    return (struct reply){COMMAND_GO, .halted = true, .remark = say_doubt(play)};
}

bool walk_would_halt(const struct playthrough *play, enum command command)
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

/* Why a walk that is under way does not take its next step, or NULL if it does. */
static const char *reason_to_stop(struct session *session, enum direction next)
{
    const struct playthrough *play = session->play;
    if (!view_can_step(play->view, next)) {
        return tell_of_bump(session, next);
    }
    const char *reason = reason_to_halt(play, next);
    return reason == NULL && walk_doubts(session, next, true) ? say_doubt(play) : reason;
}

/* A step in the middle of a walk is told if the next is on to another land; or, in a hunt by logic,
 * if it was on to new ground. */
static bool is_worth_telling(const struct playthrough *play, struct reply reply,
                             enum direction next, int seen_before)
{
    if (play->loaded->world.logic) {
        return known_of(play->view).glimpse_count > seen_before;
    }
    return (next != DIRECTION_WAIT ? view_neighbor(play->view, next) : NULL) != reply.land;
}

struct scene walk_along(struct session *session, struct route route, bool wary)
{
    struct playthrough *play = session->play;
    int began = view_move_count(play->view);
    const struct view *view = play->view;
    struct buffer passed = {0};
    struct reply reply = {COMMAND_GO, .refused = route.length == 0};
    reply.remark = route.length > 0 ? reason_to_halt(play, route.steps[0]) : NULL;
    reply.halted = reply.remark != NULL;
    if (route.length > 0 && !reply.halted && walk_doubts(session, route.steps[0], true)) {
        reply = walk_doubt_reply(play);
    }
    for (int i = 0; i < route.length && reply.remark == NULL; i++) {
        struct player before = *view_player(view);
        int seen_before = known_of(view).glimpse_count;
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
        reply.remark = wary && stirs_nearby(play, reply) ? say_remark(play, "walk_stirred")
                                                         : reason_to_stop(session, next);
        if (reply.remark == NULL && is_worth_telling(play, reply, next, seen_before)) {
            tell_in_passing(play, reply, &passed);
        }
    }
    reply.passed = passed.length > 0 ? arena_keep(play->arena, &passed) : NULL;
    return scene_after(play, reply);
}
