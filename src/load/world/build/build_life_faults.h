/* Checking a land's forms, and that things and ground each keep to their own place. */
#pragma once

#include "load/draft/value.h"
#include "load/world/loaded_world.h"

void build_check_life(struct loaded_world *loaded, int index);

/* Reports a value that names a thing where its key takes ground, or the other way round. */
void build_expect_layer(struct loaded_world *loaded, enum key_id id, const struct value *value,
                        bool thing);
