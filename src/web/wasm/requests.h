/* The requests that the page can make. */
#pragma once

#include "ui/json/json_line.h"
#include "web/wasm/page.h"

/* The one export. It reads the file `request`, and prints a line for each answer. */
void page_serve(void);

/* Each returns its answer, or NULL after reporting why there is none. */
json_t *serve_menu(struct page *page);
json_t *serve_games(struct page *page);
json_t *serve_forget(struct page *page);
json_t *serve_identity(struct page *page);
json_t *serve_preview(struct page *page);
json_t *serve_calendar(struct page *page);
json_t *serve_starters(struct page *page);
json_t *serve_file(struct page *page);
json_t *serve_deal(struct page *page);
json_t *serve_resume(struct page *page);
json_t *serve_daily(struct page *page);
json_t *serve_command(struct page *page);
json_t *serve_record(struct page *page);
json_t *serve_source(struct page *page);
json_t *serve_levels(struct page *page);
json_t *serve_manual(struct page *page);
json_t *serve_check(struct page *page);
json_t *serve_edit(struct page *page);
json_t *serve_examine(struct page *page);
json_t *serve_playable(struct page *page);
json_t *serve_trial(struct page *page);
json_t *serve_step(struct page *page);
json_t *serve_needless(struct page *page);
json_t *serve_tune(struct page *page);
