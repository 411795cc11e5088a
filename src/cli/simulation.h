/* The parts of simulate and tune: their options, their progress and their results. */
#pragma once

#include "bots/simulator.h"
#include "cli/invocation.h"

/* The games that a call asks for. */
struct job {
    struct invocation *run;
    struct simulation simulation; /* with no world yet, and no games unless the user said */
    struct seed seed;
    bool json;
};

/* Returns false after reporting a wrong call. */
bool job_read(struct job *job, struct invocation *run);

/* A long run shows its progress on a terminal, and Ctrl-C cuts it short. */
struct progress {
    int64_t total;
    bool visible;
    int64_t due; /* when to draw next, in milliseconds */
    bool drawn;
};

/* `total` is 0 if it is not known. Otherwise, from the first call on, one Ctrl-C asks for a stop,
 * and a second ends the program. */
struct progress progress_begin(int64_t total);

/* Draws a line over the last, if one is due. */
PRINTF_LIKE(2, 3) void progress_show(struct progress *progress, const char *format, ...);

/* Fits a simulation's `carry_on`, with a struct progress as the context. */
bool progress_update(void *context, int64_t done);

/* Rubs the progress out. */
void progress_end(const struct progress *progress);

bool progress_was_interrupted(void);

/* The argument of --sweep and --vary: KEY=A..B, KEY=A..B:STEP or KEY=A,B,C. */
struct sweep {
    const char *key;
    struct words values;
    int at;    /* the value being tried */
    int width; /* of its column */
};

/* Each of these returns false after reporting a wrong call. */
bool sweep_parse(struct sweep *sweep, const char *argument, struct arena *arena,
                 struct diagnostics *diagnostics);

/* A bare range, as its two ends in millionths, the lower first. */
bool sweep_parse_ends(const char **key, int64_t ends[2], const char *argument, struct arena *arena,
                      struct diagnostics *diagnostics);

/* Moves on to the next combination. After the last, returns false and goes back to the first. */
bool sweep_advance(struct sweep *sweeps, int count);

struct results {
    const struct loaded_world *loaded;
    const struct simulation *simulation;
    const struct seed *seed;
    struct survey survey;
    int64_t asked;      /* how many games were to be played */
    struct tally tally; /* of no games, if the survey found no win */
};

void results_print(const struct results *results, const struct terminal *terminal);

/* For sweeps: the heading, and then a row for the values at hand. */
void results_print_heading(const struct simulation *simulation, const struct sweep *sweeps,
                           int count);
void results_print_row(const struct results *results, const struct terminal *terminal,
                       const struct sweep *sweeps, int count);

void results_print_json(const struct results *results, const struct sweep *sweeps, int count);
