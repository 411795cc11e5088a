/* A long run's progress. It is drawn with carriage returns alone, which any terminal has. */
#include "cli/progress.h"

#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { FIRST_DELAY = 500, LATER_DELAY = 200, LINE_WIDTH = 50 };

static atomic_bool interrupted; /* the signal may come on any thread */

static void note_interrupt(int number)
{
    (void)number;
    atomic_store(&interrupted, true);
}

bool progress_was_interrupted(void)
{
    return atomic_load(&interrupted);
}

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

struct progress progress_begin(int64_t total)
{
    struct sigaction action;
    if (total > 0 && sigaction(SIGINT, NULL, &action) == 0 && action.sa_handler == SIG_DFL &&
        !progress_was_interrupted()) {
        action.sa_handler = note_interrupt;
        action.sa_flags = (int)(SA_RESETHAND | SA_RESTART);
        sigaction(SIGINT, &action, NULL);
    }
    return (struct progress){
        .total = total, .visible = isatty(STDERR_FILENO), .due = milliseconds() + FIRST_DELAY};
}

void progress_show(struct progress *progress, const char *format, ...)
{
    if (progress->visible && milliseconds() >= progress->due) {
        va_list arguments;
        va_start(arguments, format);
        fputc('\r', stderr);
        vfprintf(stderr, format, arguments);
        va_end(arguments);
        progress->due = milliseconds() + LATER_DELAY;
        progress->drawn = true;
    }
}

bool progress_update(void *context, int64_t done)
{
    struct progress *progress = context;
    progress_show(progress, "Played %3d%%. Ctrl-C shows the results so far.",
                  (int)(100 * done / progress->total));
    return !progress_was_interrupted();
}

void progress_end(const struct progress *progress)
{
    if (progress->drawn) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    }
}

void progress_watch_deal(int percent)
{
    static struct progress progress; /* It is due at 0 between two deals. */
    if (percent == 100) {
        progress_end(&progress);
        progress = (struct progress){0};
    } else {
        progress = progress.due > 0 ? progress : progress_begin(0);
        progress_show(&progress, "Making a puzzle: %d%% of the search done.", percent);
    }
}
