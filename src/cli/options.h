/* The command line: one table of subcommands and one of options, from which help is written too. */
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "load/source/diagnostics.h"

enum option_id {
    OPTION_WORLD,
    OPTION_LEVEL,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_SIZE,
    OPTION_SET,
    OPTION_UI,
    OPTION_MAP,
    OPTION_SAVE,
    OPTION_AGAIN,
    OPTION_BOT,
    OPTION_GAMES,
    OPTION_THREADS,
    OPTION_MAX_MOVES,
    OPTION_SWEEP,
    OPTION_TARGET,
    OPTION_VARY,
    OPTION_JSON,
    OPTION_YAML,
    OPTION_COLOR,
    OPTION_CONFIG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

/* Sets of options, a bit for each. */
#define OPTION_BIT(id) (1U << (id))
enum {
    OPTIONS_WORLD = OPTION_BIT(OPTION_WORLD) | OPTION_BIT(OPTION_LEVEL) | OPTION_BIT(OPTION_SEED) |
                    OPTION_BIT(OPTION_DAILY) | OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_SET),
    OPTIONS_UI = OPTION_BIT(OPTION_UI) | OPTION_BIT(OPTION_MAP),
    OPTIONS_SIMULATE = OPTION_BIT(OPTION_BOT) | OPTION_BIT(OPTION_GAMES) |
                       OPTION_BIT(OPTION_THREADS) | OPTION_BIT(OPTION_MAX_MOVES),
    OPTIONS_EVERYWHERE = OPTION_BIT(OPTION_COLOR) | OPTION_BIT(OPTION_CONFIG) |
                         OPTION_BIT(OPTION_HELP) | OPTION_BIT(OPTION_VERSION)
};

struct option_form {
    const char *name;
    const char *argument; /* what it takes, or NULL */
    const char *help;
};

extern const struct option_form option_forms[OPTION_COUNT];

struct invocation;

enum exit_status { EXIT_DONE, EXIT_BAD_FILE, EXIT_WRONG_CALL };

struct subcommand {
    const char *name;
    const char *operands; /* "", "[ONE]" for at most one, or "MANY..." for at least one */
    const char *help;
    unsigned options; /* besides OPTIONS_EVERYWHERE */
    enum exit_status (*run)(struct invocation *run);
};

struct words {
    const char **items;
    int count;
};

struct options {
    const struct subcommand *subcommands; /* the default first; the last has a NULL name */
    struct diagnostics *diagnostics;
    const struct subcommand *subcommand;
    bool subcommand_named;
    struct words operands;
    struct words given[OPTION_COUNT]; /* the argument of each use; "" where it takes none */
};

/* Set the first two fields, and zero the rest. Returns false after reporting a wrong call. */
bool options_parse(struct options *options, struct arena *arena, int count, char **arguments);

/* The argument of an option's last use, or NULL if it is not given. */
const char *options_get(const struct options *options, enum option_id id);

/* The index of an option's argument among `names`, or -1 after reporting a wrong one. */
int options_choose(struct diagnostics *diagnostics, enum option_id id, const char *word,
                   const char *const *names);

/* Each of these reads an option, if it is given. They return false after reporting a wrong one. */
bool options_get_choice(const struct options *options, enum option_id id, const char *const *names,
                        int *choice);
bool options_get_number(const struct options *options, enum option_id id, int64_t most,
                        int64_t *number);
bool options_get_size(const struct options *options, int *width, int *height);

/* Prints --help, from the tables. */
void help_print(const struct options *options);
