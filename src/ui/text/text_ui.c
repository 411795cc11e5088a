/* The text front end: reading commands a line at a time, and asking what is to follow a game. */
#include "ui/text/text_ui.h"

#include <stdio.h>
#include <unistd.h>

#include "base/spelling.h"
#include "base/utf8.h"
#include "play/commands.h"
#include "play/history/resume.h"
#include "play/scene/say.h"
#include "ui/text/prompt.h"
#include "ui/text/text_turn.h"

struct text_ui {
    struct text_turn turn;
    struct prompt *prompt;
    struct buffer line; /* the last that was typed */
};

/* Returns the next line. The end of input is as good as quitting. */
static const char *ask(struct text_ui *ui)
{
    text_turn_print(&ui->turn);
    bool read = prompt_ask(ui->prompt, &ui->line);
    ui->turn.terminal =
        terminal_detect(STDOUT_FILENO, ui->turn.settings->color); /* it may be resized */
    return read ? buffer_text(&ui->line) : command_forms[COMMAND_QUIT].name;
}

/* A person who has lost a puzzle may try again. Returns that command, or else COMMAND_QUIT. */
static enum command ask_to_retry(struct text_ui *ui)
{
    const struct playthrough *play = ui->turn.scene.play;
    if (!ui->turn.session->for_person || !playthrough_can_retry(play)) {
        return COMMAND_QUIT;
    }
    enum command answer = COMMAND_UNKNOWN;
    text_turn_add_outcome(&ui->turn);
    while (answer != COMMAND_UNDO && answer != COMMAND_AGAIN && answer != COMMAND_QUIT) {
        text_turn_add_phrase(&ui->turn, "ask_retry", TONE_BOLD);
        answer = command_parse(play->arena, play->loaded->phrases, ask(ui)).command;
    }
    return answer;
}

/* Only a person has a menu to go to, and a world's own words come first. */
static bool asks_for_menu(const struct session *session, const char *line)
{
    const struct playthrough *play = session->play;
    const char *word = utf8_trimmed(play->arena, line);
    return session->for_person && command_find(play->loaded->phrases, word) == COMMAND_UNKNOWN &&
           spelling_is(word, command_forms[COMMAND_MENU].name);
}

/* Reads a command and does it. Returns false if the player leaves for the menu. */
static bool take_turn(struct text_ui *ui)
{
    struct session *session = ui->turn.session;
    bool hopeless = session->for_person && targets_are_out_of_reach(session->play->targets);
    if (hopeless) {
        text_turn_add_phrase(&ui->turn, "ask_ending", TONE_BOLD);
    }
    text_turn_add_choices(&ui->turn);
    const char *line = ask(ui);
    if (asks_for_menu(session, line)) {
        session->leaving = LEAVING_FOR_MENU;
        return false;
    }
    ui->turn.scene = hopeless && *line == '\0' ? commands_do(session, COMMAND_NEXT)
                                               : commands_line(session, line);
    return true;
}

static void play_game(struct text_ui *ui)
{
    struct session *session = ui->turn.session;
    ui->turn.scene = scene_opening(session->play);
    while (ui->turn.scene.reply.command != COMMAND_QUIT) {
        text_turn_add_scene(&ui->turn);
        if (!playthrough_is_over(session->play)) {
            if (!take_turn(ui)) {
                return;
            }
            continue;
        }
        enum command retry = ask_to_retry(ui);
        if (retry == COMMAND_QUIT) {
            break;
        }
        ui->turn.scene = commands_do(session, retry);
    }
    text_turn_add_ending(&ui->turn);
}

/* Only a person is asked: a script's lines were written for one game. */
static bool wants_next_level(struct text_ui *ui)
{
    const struct playthrough *play = ui->turn.scene.play;
    enum command answer = COMMAND_UNKNOWN;
    while (ui->turn.session->for_person && playthrough_leads_on(play) &&
           session_missing_pack(ui->turn.session) == NULL && answer != COMMAND_QUIT &&
           answer != COMMAND_BLANK) {
        buffer_add_char(&ui->turn.text, '\n');
        text_turn_add_phrase(&ui->turn, "ask_next_level", TONE_BOLD);
        answer = command_parse(play->arena, play->loaded->phrases, ask(ui)).command;
    }
    return answer == COMMAND_BLANK;
}

static void play_games(struct text_ui *ui)
{
    ui->prompt = prompt_create();
    play_game(ui);
    while (wants_next_level(ui) && resume_next_level(ui->turn.session)) {
        buffer_add_char(&ui->turn.text, '\n');
        play_game(ui);
    }
    text_turn_print(&ui->turn);
    prompt_destroy(ui->prompt, true);
}

static void replay_playthrough(struct text_ui *ui)
{
    struct session *session = ui->turn.session;
    const char *letters = buffer_text(&session->opened.log.letters);
    ui->turn.scene = scene_opening(session->play);
    text_turn_add_scene(&ui->turn);
    for (; *letters != '\0' && !ferror(stdout); letters++) {
        text_turn_print(&ui->turn);
        ui->turn.scene = commands_replay(session);
        bool restarted = ui->turn.scene.detail == DETAIL_OPENING;
        struct reply reply = ui->turn.scene.reply;
        printf("\n> %s%s%s\n",
               say_command(session->play, restarted ? COMMAND_AGAIN : reply.command),
               reply.has_place ? " " : "",
               reply.has_place ? say_position(session->play, reply.place) : "");
        text_turn_add_scene(&ui->turn);
    }
    if (playthrough_is_over(session->play)) {
        text_turn_add_ending(&ui->turn);
    } else {
        buffer_add_char(&ui->turn.text, '\n');
        text_turn_add_phrase(&ui->turn, "replay_unfinished", TONE_PLAIN);
    }
    text_turn_print(&ui->turn);
}

void text_ui_show(struct session *session, const struct settings *settings, bool replay)
{
    struct text_ui ui = {
        {session, settings, .terminal = terminal_detect(STDOUT_FILENO, settings->color)},
        .prompt = NULL};
    (replay ? replay_playthrough : play_games)(&ui);
    buffer_free(&ui.line);
    buffer_free(&ui.turn.text);
}
