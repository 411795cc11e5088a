/* One run of the program, and the steps that several subcommands share. */
#ifndef CLI_INVOCATION_H
#define CLI_INVOCATION_H

#include "cli/options.h"
#include "play/session.h"
#include "saves/seed.h"
#include "settings/settings.h"
#include "ui/terminal.h"
#include "world/loaded_world.h"

struct call {
    struct arena arena;
    struct report report; /* printed by call_flush(), and at the end */
    struct options options;
    struct settings settings; /* with the flags laid over them */
    struct scenario_request request;
    struct terminal output;
    struct session session;
};

/* Reads the settings and the options that subcommands share. */
enum exit_status call_prepare(struct call *call);
void call_flush(struct call *call);
void call_finish(struct call *call);

/* Loads the world, picks the seed, and starts a hunt. Returns false after reporting why not. */
bool call_deal(struct call *call);

/* The seed that --seed or --daily asks for, or NULL. */
const char *call_seed(struct call *call);

/* The saved game that the call names, or else the latest. Returns NULL after reporting none. */
const char *call_saved_game(struct call *call, bool unfinished);

/* Whether a person is playing: neither input nor output is a pipe or a file. */
bool call_is_on_terminal(void);

/* Runs the full-screen face if the user chose it. Returns false if not, or if it cannot be had. */
bool call_try_screen(struct call *call,
                     const char *(*face)(struct session *, const struct settings *));

/* Plays the session in the face that the user chose. */
void call_play(struct call *call);

/* The subcommands, each in a file of its own. */
enum exit_status run_play(struct call *call);
enum exit_status run_resume(struct call *call);
enum exit_status run_replay(struct call *call);
enum exit_status run_history(struct call *call);
enum exit_status run_worlds(struct call *call);
enum exit_status run_check(struct call *call);
enum exit_status run_map(struct call *call);
enum exit_status run_solve(struct call *call);
enum exit_status run_simulate(struct call *call);

#endif
