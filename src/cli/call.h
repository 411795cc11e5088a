/* One run of the program, and the steps that several subcommands share. */
#ifndef CLI_CALL_H
#define CLI_CALL_H

#include "cli/options.h"
#include "files/scenario.h"
#include "files/seed.h"
#include "files/settings.h"
#include "play/hunt.h"
#include "ui/terminal.h"

struct call {
    const char *program; /* as the user typed it, so that the commands we suggest will work */
    struct arena arena;
    struct report report; /* printed by call_flush(), and at the end */
    struct options options;
    struct settings settings; /* with the flags laid over them */
    struct scenario_request request;
    struct terminal output;
    struct scenario *scenario; /* what call_deal() made, which the end of the run destroys */
    struct hunt *hunt;
};

/* Reads the settings and the options that subcommands share. */
enum exit_status call_prepare(struct call *call);
void call_flush(struct call *call);
void call_finish(struct call *call);

/* Loads the world, picks the seed, and starts a hunt. Returns false after reporting why not. */
bool call_deal(struct call *call);

/* The shell command that plays the map of `seed` in this call's world. It lasts as the call does.
 */
const char *call_command_for(struct call *call, const struct seed *seed);

/* The subcommands, each in a file of its own. */
enum exit_status run_play(struct call *call);
enum exit_status run_worlds(struct call *call);
enum exit_status run_check(struct call *call);
enum exit_status run_map(struct call *call);

#endif
