/* Undo, redo and restart, and when what follows them is only practice. */
#include "play/take_back.h"

#include "play/scene/say.h"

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
struct scene take_back_undo(struct session *session)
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
    reply.remark = practice ? say_remark(play, "practice") : NULL;
    return scene_after(play, reply);
}

/* A whole walk is made again at once, except for a bot. */
struct scene take_back_redo(struct session *session)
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

struct scene take_back_restart(struct session *session)
{
    if (is_settled(session->play)) {
        begin_practice(session, 0);
    } else if (session->play->move_count > 0 ||
               command_is_note(log_last(&session->play->record.log))) {
        session_do(session, COMMAND_AGAIN);
    }
    return scene_opening(session->play);
}
