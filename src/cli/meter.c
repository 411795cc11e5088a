/* The progress meter of a long run. It needs only carriage returns, which any terminal has. */
#include "cli/meter.h"

#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "ui/terminal.h"

enum { FIRST_DELAY = 500, LATER_DELAY = 200, LINE_WIDTH = 50 };

static atomic_bool interrupted; /* the signal may come on any thread */

static void note_interrupt(int number)
{
    (void)number;
    atomic_store(&interrupted, true);
}

bool meter_was_interrupted(void)
{
    return atomic_load(&interrupted);
}

struct meter meter_begin(int64_t total)
{
    struct sigaction action;
    if (total > 0 && sigaction(SIGINT, NULL, &action) == 0 && action.sa_handler == SIG_DFL &&
        !meter_was_interrupted()) {
        action.sa_handler = note_interrupt;
        action.sa_flags = (int)(SA_RESETHAND | SA_RESTART);
        sigaction(SIGINT, &action, NULL);
    }
    return (struct meter){.total = total,
                          .visible = isatty(STDERR_FILENO),
                          .due = terminal_milliseconds() + FIRST_DELAY};
}

void meter_show(struct meter *meter, const char *format, ...)
{
    if (meter->visible && terminal_milliseconds() >= meter->due) {
        va_list arguments;
        va_start(arguments, format);
        fputc('\r', stderr);
        vfprintf(stderr, format, arguments);
        va_end(arguments);
        meter->due = terminal_milliseconds() + LATER_DELAY;
        meter->drawn = true;
    }
}

bool meter_update(void *context, int64_t done)
{
    struct meter *meter = context;
    meter_show(meter, "Played %3d%%. Ctrl-C shows the results so far.",
               (int)(100 * done / meter->total));
    return !meter_was_interrupted();
}

void meter_end(const struct meter *meter)
{
    if (meter->drawn) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    }
}

void meter_watch_deal(int percent)
{
    static struct meter meter; /* It is due at 0 between two deals. */
    if (percent == 100) {
        meter_end(&meter);
        meter = (struct meter){0};
    } else {
        meter = meter.due > 0 ? meter : meter_begin(0);
        meter_show(&meter, "Making a puzzle: %d%% of the search done.", percent);
    }
}
