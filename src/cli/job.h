/* What simulate and tune share: the games that the call asks for. */
#pragma once

#include "analysis/simulator.h"
#include "cli/invocation.h"

struct job {
    struct invocation *run;
    struct simulation simulation; /* with no world yet, and no games unless the user said */
    struct seed seed;
    bool json;
};

/* Returns false after reporting a wrong call. */
bool job_read(struct job *job, struct invocation *run);
