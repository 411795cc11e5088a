/* The C half of the page. It answers requests in JSON, whose shapes are in web/protocol.ts. */
#pragma once

#include "play/orders.h"
#include "play/scene/picture.h"
#include "ui/json/json_line.h"

/* A worker does one job, or holds one sitting. All of this lasts until the page ends it. */
struct page {
    struct arena arena;
    struct diagnostics diagnostics; /* handed over with each answer */
    struct session session;
    json_t *request;
    struct solution solution; /* of the map that the editor shows */
};

enum { PAGE_LONGEST_SIDE = 50 }; /* of the part of a map that is drawn */

/* The one export. It reads the file `request`, and prints a line for each answer. */
void page_serve(void);

/* A field of the request: NULL or 0 if it is left out. */
const char *page_text(struct page *page, const char *key);
int page_number(const struct page *page, const char *key);

/* The world and the level that the request names. */
struct load_request page_world(struct page *page);

/* The page knows a land by its index, and NULL as -1. */
int page_index(const struct loaded_world *loaded, const struct land *land);

/* Sends a part of the answer ahead of the rest. */
void page_send_early(struct page *page, json_t *answer);

/* All that the page shows of a game at one moment. The first `moves` had been made before. */
json_t *describe_scene(struct page *page, struct scene scene, int moves);

/* The part of a map around the player, with its legend; and how each of a world's lands looks. */
json_t *describe_picture(struct picture picture);
json_t *describe_lands(const struct loaded_world *loaded);

/* A map as the editor paints on it, or NULL if it is too large. */
json_t *describe_canvas(const struct loaded_world *loaded, const struct map *map);

/* The requests. Each returns its answer, or NULL after reporting why there is none. */
json_t *serve_menu(struct page *page);
json_t *serve_starters(struct page *page);
json_t *serve_file(struct page *page);
json_t *serve_deal(struct page *page);
json_t *serve_resume(struct page *page);
json_t *serve_daily(struct page *page);
json_t *serve_order(struct page *page);
json_t *serve_record(struct page *page);
json_t *serve_source(struct page *page);
json_t *serve_levels(struct page *page);
json_t *serve_manual(struct page *page);
json_t *serve_check(struct page *page);
json_t *serve_edit(struct page *page);
json_t *serve_playable(struct page *page);
json_t *serve_trial(struct page *page);
json_t *serve_step(struct page *page);
json_t *serve_needless(struct page *page);
json_t *serve_tune(struct page *page);
