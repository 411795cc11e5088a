/* Setting a simulation up from the command line, for both simulate and tune. */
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
