/* Doing what the player asks for. Each command gives the scene that follows from it. A walk stops
 * at a step that is blocked or would be fatal and, unless it was typed in a puzzle, at any news. */
#pragma once

#include "play/scene/scene.h"
#include "play/session.h"

/* Any command that needs no topic, including those that begin another playthrough. In a fair hunt
 * that can no longer be won, COMMAND_NEXT leads to the ending. */
struct scene commands_do(struct session *session, enum command command);

/* The same from a key that is held down, which stops before a step that may be fatal. */
struct scene commands_held(struct session *session, enum command command);

/* For a replay: the next of the opened game's commands. There must be one. */
struct scene commands_replay(struct session *session);

/* Begins a playthrough on the map of a seed, or of a random one if that is NULL. */
struct scene commands_deal(struct session *session, const char *seed);

/* COMMAND_GO or COMMAND_ASK, with a label. */
struct scene commands_target(struct session *session, enum command command, const char *label);

/* COMMAND_GO, COMMAND_LOOK or a note, with a place. To go is a step if that is next door, a look if
 * it is the player's, and otherwise a walk there, or a step that carries the player that way. It
 * never pushes from afar. */
struct scene commands_at(struct session *session, enum command command, struct position place);

/* A cell that is pointed at. The player goes there, unless it is a clue of a hunt by logic that has
 * been read: that is looked at. */
struct scene commands_place(struct session *session, struct position place);

/* A typed line. */
struct scene commands_line(struct session *session, const char *line);
