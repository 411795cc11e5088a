/* Changes to a world from the command line, each laid on the draft like one more file. */
#ifndef FILES_CHANGE_H
#define FILES_CHANGE_H

#include "files/draft.h"

/* `change` is KEY=VALUE. `order` is above that of every source before it. */
void change_apply(struct draft *draft, const char *change, int order);
void change_apply_size(struct draft *draft, int width, int height, int order);

#endif
