/* Writing a command for the user to copy. */
#pragma once

#include "base/buffer.h"

/* Adds any text as one word of a shell command, quoted if need be, and safe to print. */
void shell_add_word(struct buffer *command, const char *word);
