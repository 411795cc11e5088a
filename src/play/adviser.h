/* The voice of `hint`. The scout remembers its plans, so for hints to be the scout's own game, it
 * follows the record in a game of its own, and is asked just where the bot would have been. */
#pragma once

#include "bots/scout.h"
#include "saves/record.h"

struct adviser;

/* The record must outlive the adviser. */
struct adviser *adviser_create(const struct record *record);
void adviser_destroy(struct adviser *adviser);

/* The advice for the record's last command, which must be a hint. */
struct advice adviser_catch_up(struct adviser *adviser);
