/* Laying one file over a draft. */
#pragma once

#include "world/draft.h"

/* Following `extends` and `levels` is up to the caller. */
void overlay_apply(struct draft *draft, const struct node *root);
