/* Takes the place of the C library's date and randomness, so that a test goes alike on every run.
 *
 * TEST_DAY    The date, such as 2026-12-30, which is the default.
 * TEST_BEGAN  The real second at which the test began. The clock runs on from noon at that moment,
 *             so all processes of a test agree on it. The default is the first look at the clock.
 * TEST_DRAWS  A file of eight bytes, in which the processes of a test count their random numbers.
 *             Without it, each process counts for itself.
 *
 * The functions are weak, so a unit test may define its own. Files keep their real times, which the
 * program only compares with each other.
 */
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"

enum { SECONDS_IN_DAY = 24 * 60 * 60 };

static int (*real_clock)(clockid_t, struct timespec *);
static int (*real_wait)(pthread_cond_t *, pthread_mutex_t *, const struct timespec *);
static time_t noon;
static time_t shift;
static _Atomic uint64_t own_draws;
static _Atomic uint64_t *draws = &own_draws;

static _Noreturn void refuse(const char *variable)
{
    fprintf(stderr, "The test's %s cannot be used.\n", variable);
    abort();
}

static void set_clock(void)
{
    /* ISO C has no cast from an object pointer to a function pointer, so POSIX advises this. */
    *(void **)&real_clock = dlsym(RTLD_NEXT, "clock_gettime");
    *(void **)&real_wait = dlsym(RTLD_NEXT, "pthread_cond_timedwait");

    const char *day = getenv("TEST_DAY");
    struct tm parts = {.tm_hour = 12};
    const char *rest = strptime(day != NULL ? day : "2026-12-30", "%Y-%m-%d", &parts);
    if (rest == NULL || *rest != '\0') {
        refuse("TEST_DAY");
    }
    noon = timegm(&parts);

    const char *began = getenv("TEST_BEGAN");
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    shift = noon - (began != NULL ? (time_t)strtoll(began, NULL, 10) : now.tv_sec);
}

static void need_clock(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_clock);
}

/* The count is mapped and not written, since some tests forbid the program to write files. */
static void share_draws(void)
{
    const char *path = getenv("TEST_DRAWS");
    if (path == NULL) {
        return;
    }
    int file = open(path, O_RDWR);
    if (file < 0) {
        refuse("TEST_DRAWS");
    }
    void *shared = mmap(NULL, sizeof *draws, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (shared == MAP_FAILED) {
        refuse("TEST_DRAWS");
    }
    close(file);
    draws = shared;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

__attribute__((weak)) int clock_gettime(clockid_t clock, struct timespec *now)
{
    need_clock();
    int result = real_clock(clock, now);
    if (result == 0 && clock == CLOCK_REALTIME) {
        now->tv_sec += shift;
    }
    return result;
}

__attribute__((weak)) time_t time(time_t *copy)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    if (copy != NULL) {
        *copy = now.tv_sec;
    }
    return now.tv_sec;
}

/* The kernel keeps the real time, so a deadline on the fixed day would end a wait at once. */
__attribute__((weak)) int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *lock,
                                                 const struct timespec *deadline)
{
    need_clock();
    struct timespec real = *deadline;
    if (real.tv_sec / SECONDS_IN_DAY == noon / SECONDS_IN_DAY) {
        real.tv_sec -= shift;
    }
    return real_wait(condition, lock, &real);
}

__attribute__((weak)) int getentropy(void *buffer, size_t length)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, share_draws);
    uint64_t number = atomic_fetch_add(draws, 1);
    for (size_t i = 0; i < length; i++) {
        number = random_mix(number + 1);
        ((unsigned char *)buffer)[i] = (unsigned char)number;
    }
    return 0;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
