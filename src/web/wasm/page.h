/* The C half of the page. It answers requests in JSON, whose shapes are in web/protocol.ts. */
#pragma once

#include "play/session.h"
#include "ui/json/json_line.h"

/* A worker does one job, or holds one session. All of this lasts until the page ends it. */
struct page {
    struct arena arena;
    struct diagnostics diagnostics; /* handed over with each answer */
    struct session session;
    json_t *request;
    struct solution solution; /* of the map that the editor shows */
};

enum { PAGE_LONGEST_SIDE = 50 }; /* of the part of a map that is drawn */

/* A field of the request: NULL or 0 if it is left out. */
const char *page_text(struct page *page, const char *key);
int page_number(const struct page *page, const char *key);

/* The world and the level that the request names. */
struct load_request page_world(struct page *page);

/* The page knows a land by its index, and NULL as -1. */
int page_index(const struct loaded_world *loaded, const struct land *land);

/* Prints an answer with the diagnostics so far. Unless it is the `last`, more will follow. */
void page_send(struct page *page, json_t *answer, bool last);
