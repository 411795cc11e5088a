/* Changes to a world from the command line, each laid on the draft like one more file. */
#ifndef WORLD_OVERRIDE_H
#define WORLD_OVERRIDE_H

#include "world/draft.h"

/* `override` is KEY=VALUE. `order` is above that of every source before it. */
void override_apply(struct draft *draft, const char *override, int order);
void override_size(struct draft *draft, int width, int height, int order);

#endif
