/* One run of the program, and the steps that several subcommands share. */
#pragma once

#include "cli/options.h"
#include "play/session.h"
#include "ui/terminal.h"

struct invocation {
    struct arena arena;
    struct diagnostics diagnostics; /* printed by invocation_flush(), and at the end */
    struct options options;
    struct settings settings; /* with the flags laid over them */
    struct terminal output;
    struct session session;
};

/* Reads the settings and the options that subcommands share. */
enum exit_status invocation_prepare(struct invocation *run);
void invocation_flush(struct invocation *run);
void invocation_finish(struct invocation *run);

/* Loads the world, picks the seed, and starts a playthrough. Returns false after reporting why not.
 */
bool invocation_deal(struct invocation *run);

/* The seed that --seed or --daily asks for, or NULL. */
const char *invocation_seed(struct invocation *run);

/* The saved game that is named by file or number, or else the latest. Returns NULL after reporting
 * none. */
const char *invocation_saved_game(struct invocation *run, bool unfinished);

/* Prints the title of the session's playthrough, and a blank line. */
void invocation_print_title(const struct invocation *run);
