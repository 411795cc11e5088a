/* Changes to a world from the command line, each laid on the draft like one more file. */
#pragma once

#include "world/draft.h"

/* `override` is KEY=VALUE. `order` is above that of every source before it. */
void override_apply(struct draft *draft, const char *override, int order);
void override_size(struct draft *draft, int width, int height, int order);
