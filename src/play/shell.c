/* The shell commands that a session tells the player of, for them to copy. */
#include "play/shell.h"

#include <string.h>

#include "play/scene/say.h"
#include "play/session.h"

/* Any text as one word of a command: quoted if need be, and safe to print. */
static const char *shell_word(struct arena *arena, const char *word)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    if (*word != '\0' && word[strspn(word, harmless)] == '\0') {
        return word;
    }
    /* Only between $' and ' can a control character be written without printing one. */
    bool printable = utf8_is_printable(word);
    struct buffer quoted = {0};
    for (; *word != '\0'; word++) {
        bool special = *word == '\'' || (*word == '\\' && !printable);
        buffer_format(&quoted, !special ? "%c" : printable ? "'\\%c'" : "\\%c", *word);
    }
    return arena_format(arena, printable ? "'%s'" : "$'%s'",
                        utf8_escaped(arena, arena_keep(arena, &quoted)));
}

/* The flags that deal the playthrough's map from the session's world, or the `next` level's. */
static const char *world_flags(const struct session *session, bool next)
{
    const struct load_request *request = &session->request;
    const struct loaded_world *loaded = session->loaded;
    struct arena *arena = session->play->arena;
    struct buffer flags = {0};
    buffer_format(&flags, "--world %s", shell_word(arena, next ? loaded->series : loaded->origin));
    if (loaded->level > 0) {
        buffer_format(&flags, " --level %d", next ? loaded->next_level : loaded->level);
    }
    if (request->width > 0) {
        buffer_format(&flags, " --size %dx%d", request->width, request->height);
    }
    for (int i = 0; i < request->override_count; i++) {
        buffer_format(&flags, " --set %s", shell_word(arena, request->overrides[i]));
    }
    if (!next) {
        buffer_format(&flags, " --seed %s", shell_word(arena, session->play->record.seed.text));
    }
    return arena_keep(arena, &flags);
}

/* The command `program words path`. The path may be NULL. */
static const char *command_of(const struct session *session, const char *words, const char *path)
{
    struct arena *arena = session->play->arena;
    const char *command = arena_format(arena, "%s %s%s", shell_word(arena, session->program), words,
                                       session->ui_flags);
    return path == NULL ? command
                        : arena_format(arena, "%s %s%s", command, path[0] == '-' ? "./" : "",
                                       shell_word(arena, path));
}

/* A line with a phrase about such a command. */
static const char *say_call(const struct session *session, const char *phrase, const char *words,
                            const char *path)
{
    return arena_format(session->play->arena, "%s\n",
                        say(session->play, phrase, WITH(command_of(session, words, path))));
}

const char *session_say_unfinished(struct session *session)
{
    struct buffer text = {0};
    if (session->unfinished != NULL) {
        say_line(session->play, &text, "unfinished",
                 WITH(session->unfinished, command_of(session, "menu", NULL)));
    }
    session->unfinished = NULL;
    return arena_keep(session->play->arena, &text);
}

const char *session_say_commands(const struct session *session)
{
    struct buffer text = {0};
    const struct autosave *autosave = &session->autosave;
    const char *saved = autosave_path(autosave);
    const char *map_source = saved != NULL ? saved : session->map_source;
    if (saved != NULL && !playthrough_is_over(session->play)) {
        /* A bare `resume` finds a game just played in the save folder, unless that has been won. */
        bool found =
            autosave->in_save_folder && session->play->record.log.result.outcome != GAME_WON;
        buffer_add(&text, say_call(session, "saved", "resume", found ? NULL : saved));
    }
    /* The flags of a daily would lead back to its record. */
    bool is_kept_daily = saved != NULL && record_day(&session->play->record) >= 0;
    if (session->opened.map == NULL && !is_kept_daily) {
        buffer_add(&text, say_call(session, "play_again", world_flags(session, false), NULL));
    } else if (map_source != NULL) {
        buffer_add(&text, say_call(session, "play_again", "resume --again", map_source));
    }
    if (playthrough_leads_on(session->play) && session_missing_pack(session) != NULL) {
        say_line(session->play, &text, "needs_pack", WITH(session_missing_pack(session)));
    } else if (playthrough_leads_on(session->play)) {
        buffer_add(&text, say_call(session, "next_level", world_flags(session, true), NULL));
    }
    return arena_keep(session->play->arena, &text);
}
