/* Reading commands from standard input. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include <stdbool.h>

#include "base/buffer.h"

/* Flushes standard output, then replaces `line` with the next line, less its line end. A very long
 * line is cut short. Returns false at the end of input, or once output has failed. */
bool input_read_line(struct buffer *line);

#endif
