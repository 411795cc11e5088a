/* Printing the results of a simulation, as tables or as JSON. */
#pragma once

#include "bots/simulator.h"
#include "cli/sweep.h"
#include "load/world/loaded_world.h"
#include "saves/seed.h"
#include "ui/terminal.h"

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
