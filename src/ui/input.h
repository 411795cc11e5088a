/* Reading commands from standard input. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

/* Flushes standard output, then replaces `line` with the next line of standard input, less its line
 * end. A very long line is cut short. Returns false at the end of input, or if output has failed.
 */
bool input_read_line(struct buffer *line);
