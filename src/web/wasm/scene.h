/* All that the page shows of a game at one moment. */
#pragma once

#include "web/wasm/page.h"

/* `told` is what has just happened, which this empties. The first `moves` had been made before. */
json_t *scene_describe(struct page *page, struct buffer *told, int moves);
