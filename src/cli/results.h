/* The results of a simulation, for people and for programs. */
#pragma once

#include "analysis/survey.h"
#include "analysis/verdict.h"
#include "cli/sweep.h"
#include "saves/seed.h"
#include "ui/terminal.h"
#include "world/loaded_world.h"

struct results {
    const struct loaded_world *loaded;
    const struct simulation *simulation;
    const struct seed *seed;
    struct survey survey;
    struct tally tally; /* of no games, if the world was too hopeless to try */
};

void results_print(const struct results *results, const struct terminal *terminal);

/* For sweeps: the heading, and then a row for the values at hand. */
void results_print_heading(const struct simulation *simulation, const struct sweep *sweeps,
                           int count);
void results_print_row(const struct results *results, const struct terminal *terminal,
                       const struct sweep *sweeps, int count);

void results_print_json(const struct results *results, const struct sweep *sweeps, int count);
