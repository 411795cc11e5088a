/* The tuner turns one knob at a time, beginning with the one that moves the win rate furthest
 * towards the target. If that overshoots, it narrows the gap from both sides. Any error that is
 * left is for the other knobs to mend. */
#include "bots/tuner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/verdict.h"

enum { SHORTEST_GLANCE = 32, LONGEST_GLANCE = 128, GLANCES_IN_ALL = 16, MOST_CLIMBS = 3 };
static const double CLOSE_ENOUGH = 0.0075;
static const double GOOD_ENOUGH = 0.025;
static const double NEAR = 0.1;

struct probe {
    int64_t value;
    double error; /* the rate less the target; NAN if the world is no good */
};

/* The games that a setting gets at first. They are fewer in a world that is slow to play. */
static int64_t glance_of(const struct tuning *tuning)
{
    double games =
        fmin(fmax((double)tuning->games / GLANCES_IN_ALL, SHORTEST_GLANCE), LONGEST_GLANCE);
    return llround(fmin(games, (double)tuning->games));
}

/* To mend an error that is within one standard deviation of the games would be to chase noise. */
static bool is_close(const struct tuning *tuning, double error)
{
    return fabs(error) <= fmax(CLOSE_ENOUGH, 0.5 / sqrt((double)tuning->games));
}

/* Returns the win rate less the target. It plays up to `most` games, but stops as soon as it is
 * clear that this setting misses. */
static double measure(const struct tuning *tuning, int64_t most)
{
    if (!tuning->prepare(tuning->context)) {
        return NAN;
    }
    int64_t won = 0;
    int64_t games = 0;
    for (bool doubt = true; doubt && games < most;) {
        int64_t count = games > 0 ? games : glance_of(tuning);
        count = count < most - games ? count : most - games;
        won += tuning->play(tuning->context, games, count);
        games += count;
        struct interval interval = verdict_interval(won, games);
        /* Looking again and again needs a wider margin than looking once. */
        doubt = fabs((double)won / (double)games - tuning->target) <=
                0.8 * (interval.high - interval.low);
    }
    return (double)won / (double)games - tuning->target;
}

static struct probe probe_at(const struct tuning *tuning, struct knob *knob, int64_t value,
                             int64_t most)
{
    int64_t was = knob->value;
    knob->value = value;
    struct probe probe = {value, measure(tuning, most)};
    knob->value = was;
    return probe;
}

/* Guesses the value that meets the target, by a straight line between two probes. The guess is kept
 * away from both ends, and a weight is rounded to two figures. */
static int64_t guess_between(const struct knob *knob, struct probe near, struct probe far)
{
    double share = isnan(far.error) ? 0.5 : near.error / (near.error - far.error);
    share = fmin(fmax(share, 0.25), 0.75);
    double from = (double)near.value;
    double to = (double)far.value;
    if (!knob->proportional) {
        return llround(from + share * (to - from));
    }
    double value = from > 0 && to > 0 ? from * pow(to / from, share) : from + share * (to - from);
    double grain = fmax(1, pow(10, floor(log10(fmax(1, value))) - 1));
    return llround(round(value / grain) * grain);
}

static bool is_beyond(struct probe probe, struct probe origin)
{
    return isnan(probe.error) || (probe.error > 0) != (origin.error > 0);
}

/* Returns the best setting from `near` to `far`. */
static struct probe home_in(const struct tuning *tuning, struct knob *knob, struct probe near,
                            struct probe far)
{
    for (;;) {
        struct probe best = fabs(far.error) < fabs(near.error) ? far : near;
        if (is_close(tuning, best.error) || !is_beyond(far, near)) {
            return best;
        }
        int64_t value = guess_between(knob, near, far);
        if ((value <= near.value) == (value <= far.value) || value == near.value ||
            value == far.value) {
            return best;
        }
        struct probe probe = probe_at(tuning, knob, value, tuning->games);
        if (is_beyond(probe, near)) {
            far = probe;
        } else {
            near = probe;
        }
    }
}

/* The value of one knob that seems to move the rate furthest the right way, and how far. */
struct lever {
    struct knob *knob;
    int64_t value;
    double gain;
    bool fresh; /* that was found with the other knobs as they now stand */
    bool turned;
};

/* Since only winnable maps are dealt, the rate may turn back before a knob's limit. So the values
 * halfway there are tried too. */
static struct lever try_knob(const struct tuning *tuning, struct knob *knob, double error)
{
    struct lever lever = {knob, knob->value, .gain = -HUGE_VAL, .fresh = true};
    struct probe here = {knob->value, 1};
    const int64_t values[] = {knob->least, knob->most,
                              guess_between(knob, here, (struct probe){knob->least, -1}),
                              guess_between(knob, here, (struct probe){knob->most, -1})};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (values[i] != knob->value && values[i] >= knob->least && values[i] <= knob->most) {
            double found = probe_at(tuning, knob, values[i], glance_of(tuning)).error;
            double gain = error > 0 ? error - found : found - error;
            lever.value = gain > lever.gain ? values[i] : lever.value;
            lever.gain = fmax(gain, lever.gain);
        }
    }
    return lever;
}

/* Whether one lever is to be looked at before another. One that is known not to help comes last. */
static bool comes_before(const struct lever *lever, const struct lever *other)
{
    bool useless = lever->fresh && lever->gain <= 0;
    bool other_useless = other->fresh && other->gain <= 0;
    return useless != other_useless ? other_useless : lever->gain > other->gain;
}

/* Returns the lever that does most, or NULL if none is worth turning. Trying a knob is expensive,
 * and one seldom does more once others are turned. So only the one that seems best is tried again.
 */
static struct lever *pick_lever(const struct tuning *tuning, struct lever *levers, double error)
{
    for (;;) {
        struct lever *best = NULL;
        for (int i = 0; i < tuning->knob_count; i++) {
            if (!levers[i].turned && (best == NULL || comes_before(&levers[i], best))) {
                best = &levers[i];
            }
        }
        if (best == NULL || best->fresh) {
            /* Near the target, a small gain may be lost in the noise of so few games. */
            bool worth = best != NULL && best->gain > (fabs(error) < NEAR ? -HUGE_VAL : 0);
            return worth ? best : NULL;
        }
        *best = try_knob(tuning, best->knob, error);
        if (best == levers && best->gain > fabs(error)) {
            return best;
        }
    }
}

/* Turns knob after knob, but for those that are barred. The first that it turns is barred after. */
static double climb(const struct tuning *tuning, bool *barred)
{
    struct lever *levers = memory_allocate((size_t)tuning->knob_count, sizeof *levers);
    for (int i = 0; i < tuning->knob_count; i++) {
        levers[i] = (struct lever){&tuning->knobs[i], .gain = HUGE_VAL, .turned = barred[i]};
    }
    double error = measure(tuning, tuning->games);
    error = isnan(error) ? -1 : error;
    struct lever *lever = NULL;
    for (int turns = 0;
         !is_close(tuning, error) && (lever = pick_lever(tuning, levers, error)) != NULL; turns++) {
        barred[lever - levers] |= turns == 0;
        struct probe origin = {lever->knob->value, error};
        struct probe best = home_in(tuning, lever->knob, origin,
                                    probe_at(tuning, lever->knob, lever->value, tuning->games));
        lever->knob->value = best.value;
        lever->turned = true;
        error = best.error;
        for (struct lever *each = levers; each < &levers[tuning->knob_count]; each++) {
            /* Past the target, what was learnt of a knob is for the wrong direction. */
            each->gain = is_beyond(best, origin) ? HUGE_VAL : each->gain;
            each->fresh = false;
        }
    }
    free(levers);
    return error;
}

/* A climb that ends a little short may have begun with the wrong knob, so it is made again. */
double tuner_run(const struct tuning *tuning)
{
    size_t size = (size_t)tuning->knob_count * sizeof(struct knob);
    struct knob *start = memcpy(memory_allocate(1, size), tuning->knobs, size);
    struct knob *best = memory_allocate(1, size);
    bool *barred = memory_allocate((size_t)tuning->knob_count, sizeof *barred);
    double least = HUGE_VAL;
    for (int i = 0; i == 0 || (i < MOST_CLIMBS && fabs(least) > GOOD_ENOUGH && fabs(least) < NEAR);
         i++) {
        memcpy(tuning->knobs, start, size);
        double error = climb(tuning, barred);
        if (fabs(error) < fabs(least)) {
            least = error;
            memcpy(best, tuning->knobs, size);
        }
    }
    memcpy(tuning->knobs, best, size);
    free(start);
    free(best);
    free(barred);
    return least;
}
