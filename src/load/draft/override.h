/* Changes from the command line. */
#pragma once

#include "load/draft/draft.h"

/* Each lays a change from the command line over a draft, like one more file. `override` is
 * KEY=VALUE, and `order` is above that of every source before it. */
void override_apply(struct draft *draft, const char *override, int order);
void override_size(struct draft *draft, int width, int height, int order);
