/* Handling signals while the full screen is open. ncurses itself handles Ctrl-Z and resizes. */
#include "ui/screen/screen_signals.h"

#include <signal.h>
#include <stdio.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/memory.h"

/* The first few ask for the end, and wait for the move to be over. The rest cannot wait. */
enum { POLITE_SIGNALS = 4 };
static const int signals[] = {SIGINT, SIGTERM, SIGHUP,  SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,
                              SIGFPE, SIGILL,  SIGXCPU, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2};

static sigset_t usual_mask;
static sigset_t caught;
static volatile sig_atomic_t ending;
static void (*restore_terminal)(void);

static void note_ending(int number)
{
    ending = number;
}

static void die_tidily(int number)
{
    restore_terminal();
    raise(number);
}

/* A signal that the parent ignored stays ignored. */
void screen_signals_catch(void (*restore)(void))
{
    restore_terminal = restore;
    sigset_t deferred;
    sigemptyset(&caught);
    sigemptyset(&deferred);
    sigaddset(&deferred, SIGWINCH);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) != 0 || action.sa_handler != SIG_DFL) {
            continue;
        }
        action.sa_handler = i < POLITE_SIGNALS ? note_ending : die_tidily;
        action.sa_flags = i < POLITE_SIGNALS ? 0 : (int)SA_RESETHAND;
        sigaction(signals[i], &action, NULL);
        sigaddset(&caught, signals[i]);
        sigaddset(&deferred, i < POLITE_SIGNALS ? signals[i] : SIGWINCH);
    }
    sigprocmask(SIG_BLOCK, &deferred, &usual_mask);
}

void screen_signals_release(void)
{
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (sigismember(&caught, signals[i]) == 1) {
            signal(signals[i], SIG_DFL);
        }
    }
}

bool screen_signals_wait_for_input(void)
{
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, &usual_mask) >= 0;
}

bool screen_signals_ask_to_end(void)
{
    return ending != 0;
}

void screen_signals_pass_on(void)
{
    if (ending != 0 && ending != SIGINT) {
        fflush(stdout);
        raise(ending);
    }
}
