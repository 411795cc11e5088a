/* WASI has no threads. Each is refused, and the simulator then plays on its caller's. */
#pragma once

#include <errno.h>

#define pthread_t int
#define pthread_mutex_t int
#define pthread_cond_t int
#define PTHREAD_MUTEX_INITIALIZER 0
#define PTHREAD_COND_INITIALIZER 0

#define pthread_create(thread, attributes, start, context) EAGAIN
#define pthread_join(thread, result) (void)(thread)
#define pthread_mutex_lock(lock) (void)(lock)
#define pthread_mutex_unlock(lock) (void)(lock)
#define pthread_mutex_destroy(lock) (void)(lock)
#define pthread_cond_signal(condition) (void)(condition)
#define pthread_cond_timedwait(condition, lock, until) (void)(until)
#define pthread_cond_destroy(condition) (void)(condition)
