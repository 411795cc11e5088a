/* Laying one file over a draft. */
#pragma once

#include "load/draft/draft.h"

/* Lays one file over a draft. Following `extends` and `levels` is up to the caller. */
void overlay_apply(struct draft *draft, const struct node *root);
