/* A scene, in JSON for the page to lay out. */
#pragma once

#include "play/scene/scene.h"
#include "web/wasm/page.h"

/* All that the page shows of a game at one moment. The first `moves` had been made before. */
json_t *describe_scene(struct page *page, struct scene scene, int moves);
