/* The text face's prompt. A terminal gets line editing and history; anything else, plain lines. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

struct prompt;

/* With `editing` false, it never edits. */
struct prompt *prompt_create(bool editing);

/* If it is the `last`, drops what was typed ahead, which was not meant for the shell. */
void prompt_destroy(struct prompt *prompt, bool last);

/* Replaces `line` with the next one, and echoes it if no terminal has. Returns false at the end. */
bool prompt_ask(struct prompt *prompt, struct buffer *line);
