/* The prompt, with libedit. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

/* The text front end's prompt. A terminal gets line editing and history; anything else, plain
 * lines. */
struct prompt;

struct prompt *prompt_create(void);

/* If it is the `last`, drops what was typed ahead, which was not meant for the shell. */
void prompt_destroy(struct prompt *prompt, bool last);

/* Replaces `line` with the next one, and echoes it if no terminal has. Returns false at the end. */
bool prompt_ask(struct prompt *prompt, struct buffer *line);
