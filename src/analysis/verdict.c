/* What a simulation says of a world. docs/balancing.md gives the thresholds. */
#include "analysis/simulator.h"

#include <math.h>
#include <stddef.h>

const struct verdict_words verdict_words[] = {
    [VERDICT_NONE] = {NULL, NULL},
    [VERDICT_HOPELESS] = {"hopeless", "Not even careful play wins one game in twenty."},
    [VERDICT_TOO_EASY] = {"too easy",
                          "Careful play all but never loses, or careless play mostly wins."},
    [VERDICT_LUCK] = {"decided by luck", "Careful play does little better than careless play."},
    [VERDICT_SKILL] = {"rewards skill", "Careful play wins far more often than careless play."},
};

enum verdict verdict_of(const struct simulation *simulation, const struct tally *tally)
{
    int usual = 0;
    for (int i = 0; i < simulation->bot_count; i++) {
        usual += simulation->bots[i] != BOT_CASUAL;
    }
    if (usual < BOT_USUAL_KINDS || tally->games == 0) {
        return VERDICT_NONE;
    }
    double rates[BOT_KINDS] = {0};
    for (int i = 0; i < simulation->bot_count; i++) {
        rates[simulation->bots[i]] = (double)tally->bots[i].won / (double)tally->games;
    }
    double careless = rates[BOT_GREEDY] > rates[BOT_RANDOM] ? rates[BOT_GREEDY] : rates[BOT_RANDOM];
    if ((rates[BOT_SCOUT] >= 0.98 && !simulation->world->fair) || careless >= 0.8) {
        return VERDICT_TOO_EASY;
    }
    if (rates[BOT_SCOUT] < 0.05 && careless < 0.05) {
        return VERDICT_HOPELESS;
    }
    return rates[BOT_SCOUT] - careless < 0.15 ? VERDICT_LUCK : VERDICT_SKILL;
}

struct interval verdict_interval(int64_t won, int64_t games)
{
    const double z = 1.959964;
    double n = (double)games;
    double rate = (double)won / n;
    double middle = (rate + z * z / (2 * n)) / (1 + z * z / n);
    double half = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return (struct interval){won > 0 ? middle - half : 0, won < games ? middle + half : 1};
}
