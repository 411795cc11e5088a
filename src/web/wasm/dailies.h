/* The dailies, in JSON for the page. */
#pragma once

#include "play/history/daily.h"
#include "play/scene/scene.h"
#include "web/wasm/page.h"

/* What is said of the daily that a scene is of, at its opening and its end; or NULL. */
json_t *describe_daily(struct page *page, struct scene scene, struct daily_report report);
