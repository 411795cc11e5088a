/* A sitting: one world, and one hunt after another in it. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include <stdbool.h>

#include "play/hunt.h"

/* Set the first three, and zero the rest. */
struct session {
    struct report *report; /* for warnings, which the face passes on when it can */
    const char *program;   /* the name by which the program was called */
    const struct scenario_request *request;

    struct scenario *scenario;
    struct hunt *hunt;
};

/* Loads the world of the request. Returns false after reporting an error. */
bool session_load(struct session *session);

/* Starts a hunt on the map of a seed, or of a new random one if that is NULL. Returns false after
 * reporting an error, and then the last hunt goes on. */
bool session_deal(struct session *session, const char *seed);

/* Adds a line with the shell command that plays the hunt's map again. */
void session_tell_command(const struct session *session, struct buffer *text);

void session_end(struct session *session);

/* Adds to the latest diagnostic what to change in a world that is too hard to deal. */
void session_advise_easier(struct report *report);

#endif
