/* The whole program: read the command line, run one subcommand, and see that its output arrived. */
#include "treasure/app.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/invocation.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "lands/registry.h"
#include "modding/contract.h"

static const struct subcommand subcommands[] = {
    {"play", "", "play a new game (the default)",
     OPTIONS_WORLD | OPTIONS_UI | OPTION_BIT(OPTION_SAVE), run_play},
    {"daily", "[WORLD]", "play today's map of dig or another world", OPTIONS_UI, run_daily},
    {"menu", "", "choose among your games, the worlds and their levels", OPTIONS_UI, run_menu},
    {"resume", "[FILE|N]", "go on with a saved game (default: the latest unfinished)",
     OPTIONS_UI | OPTION_BIT(OPTION_AGAIN), run_resume},
    {"replay", "[FILE|N]", "show a saved game again (default: the latest)", OPTIONS_UI, run_replay},
    {"history", "", "list past games, and how each world has gone", OPTION_BIT(OPTION_JSON),
     run_history},
    {"worlds", "[NAME|FILE]", "list the worlds, or print one to start a mod from", 0, run_worlds},
    {"check", "FILE...", "find the mistakes in world files", OPTION_BIT(OPTION_SET), run_check},
    {"map", "", "print a whole map",
     OPTIONS_WORLD | OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_YAML), run_map},
    {"solve", "", "find the shortest winning route", OPTIONS_WORLD | OPTION_BIT(OPTION_JSON),
     run_solve},
    {"simulate", "", "have bots play many games, to see how hard a world is",
     OPTIONS_WORLD | OPTIONS_SIMULATE | OPTION_BIT(OPTION_SWEEP) | OPTION_BIT(OPTION_JSON),
     run_simulate},
    {"tune", "", "print a world that a bot wins as often as you say",
     OPTIONS_WORLD | OPTIONS_SIMULATE | OPTION_BIT(OPTION_TARGET) | OPTION_BIT(OPTION_VARY),
     run_tune},
    {.name = NULL},
};

/* If a standard stream is closed, a saved game could take its number and be printed over. Opened
 * the wrong way round, the stand-in still fails as the closed stream would have. */
static void fill_closed_streams(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

static bool keep_the_contract(struct diagnostics *diagnostics, const struct land_type *types)
{
    for (; types != NULL && types->name != NULL; types++) {
        const char *breach = contract_breach(types);
        if (breach != NULL) {
            report_error(diagnostics, NOWHERE, "the land type '%s' is refused: %s", types->name,
                         breach);
            report_help(diagnostics, "the contract is in treasure/land.h");
        }
    }
    return diagnostics->errors == 0;
}

static enum exit_status dispatch(struct invocation *run, int count, char **arguments)
{
    run->options = (struct options){subcommands, .diagnostics = &run->diagnostics};
    if (!options_parse(&run->options, &run->arena, count, arguments)) {
        return EXIT_WRONG_CALL;
    }
    if (options_get(&run->options, OPTION_HELP) != NULL) {
        help_print(&run->options);
        return EXIT_DONE;
    }
    if (options_get(&run->options, OPTION_VERSION) != NULL) {
        puts("treasure " TREASURE_VERSION);
        return EXIT_DONE;
    }
    enum exit_status status = invocation_prepare(run);
    return status == EXIT_DONE ? run->options.subcommand->run(run) : status;
}

/* A stream remembers that a write failed, but not why. If the last try fails too, errno tells. */
static bool output_arrived(struct diagnostics *diagnostics)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return true;
    }
    bool known = putchar('\n') == EOF || fflush(stdout) != 0;
    report_error(diagnostics, NOWHERE, "cannot write to standard output%s%s", known ? ": " : "",
                 known ? strerror(errno) : "");
    return false;
}

int treasure_main(int argc, char **argv, const struct land_type *extra_types)
{
    setlocale(LC_CTYPE, "");    /* LC_ALL would fail whole over one bad LC_ variable */
    setlocale(LC_NUMERIC, "C"); /* the caller may have chosen a decimal comma */
    signal(SIGPIPE, SIG_DFL); /* a closed pipe ends the program quietly, whatever the parent set */
    signal(SIGXFSZ, SIG_IGN); /* a file that may grow no more is a failed write like any other */
    fill_closed_streams();

    struct invocation run = {.session.program = argc > 0 ? argv[0] : "treasure",
                             .settings = settings_default()};
    run.session.request.registry = registry_with(&run.arena, extra_types);
    enum exit_status status = keep_the_contract(&run.diagnostics, extra_types)
                                  ? dispatch(&run, argc, argv)
                                  : EXIT_BAD_FILE;
    if (!output_arrived(&run.diagnostics)) {
        status = EXIT_BAD_FILE;
    }
    invocation_finish(&run);
    return (int)status;
}
