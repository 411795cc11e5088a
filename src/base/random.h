/* The random number generator: SplitMix64, by Steele, Lea and Flood. Every map ever dealt depends
 * on these exact numbers. */
#pragma once

#include <stdint.h>

struct random {
    uint64_t state; /* starts as the seed */
};

/* Scrambles a word. No two words give the same result. */
static inline uint64_t random_mix(uint64_t word)
{
    word = (word ^ (word >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ (word >> 27)) * UINT64_C(0x94d049bb133111eb);
    return word ^ (word >> 31);
}

static inline uint64_t random_next(struct random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return random_mix(random->state);
}

/* A number from 0 to bound - 1, without a division. The bias is below bound / 2^32. */
static inline int random_below(struct random *random, int bound)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}
