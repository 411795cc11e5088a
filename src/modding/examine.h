/* Looking a whole world over, more closely than loading it does. */
#pragma once

#include "world/load.h"

/* Reports the mistakes of every level, and adds a line that sums each up. Returns the last level,
 * for the caller to destroy, or NULL if any has an error. */
struct loaded_world *examine_world(struct load_request request, struct diagnostics *diagnostics,
                                   struct buffer *summary);
