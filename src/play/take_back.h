/* Undo, redo and restart, as a player asks for them. */
#pragma once

#include "play/scene/scene.h"
#include "play/session.h"

struct scene take_back_undo(struct session *session);
struct scene take_back_redo(struct session *session);
struct scene take_back_restart(struct session *session);
