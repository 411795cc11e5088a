/* The small sums that C leaves out. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

static inline int number_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int number_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int number_clamp(int value, int low, int high)
{
    return number_min(number_max(value, low), high);
}

#endif
