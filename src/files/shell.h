/* Writing a command for the user to copy. */
#ifndef FILES_SHELL_H
#define FILES_SHELL_H

#include "files/buffer.h"

/* Adds any text as one word of a shell command, quoted if need be, and safe to print. */
void shell_add_word(struct buffer *command, const char *word);

#endif
