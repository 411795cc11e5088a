/* Reading commands from standard input. */
#include "ui/input.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "load/draft/keys.h"

/* No command is longer than the longest word that a world can give it. */
enum { LONGEST_LINE = 2 * KEY_MAX_TEXT_BYTES };

/* A read that a signal interrupts, or that would have blocked, is not the end of input. */
static int next_byte(void)
{
    for (;;) {
        int byte = getchar();
        if (byte != EOF || !ferror(stdin) || (errno != EINTR && errno != EAGAIN)) {
            return byte;
        }
        clearerr(stdin);
        poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
    }
}

bool input_read_line(struct buffer *line)
{
    buffer_truncate(line, 0);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return false;
    }
    int byte = next_byte();
    bool any = byte != EOF;
    for (; byte != EOF && byte != '\n'; byte = next_byte()) {
        /* A NUL, or a tail that is cut off, must not leave what looks like a command. */
        if (line->length < LONGEST_LINE) {
            buffer_add_char(line, (char)(byte == '\0' ? '\x7f' : byte));
        } else if (byte != ' ' && byte != '\r') {
            line->bytes[line->length - 1] = '\x7f';
        }
    }
    if (line->length > 0 && line->bytes[line->length - 1] == '\r') {
        buffer_truncate(line, line->length - 1);
    }
    return any;
}
