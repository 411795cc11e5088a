/* How fast a solver could be if it knew only crates: a breadth-first search with their rules built
 * in.
 *
 * It reads a walled level of at most 64 cells from standard input, in which # is a wall, @ the
 * player, $ a crate, . a plate and * a crate on a plate. It prints the fewest moves that cover
 * every plate, or -1, and the number of positions that it kept. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MOST_CELLS = 64, MOST_POSITIONS = 2000000, SLOT_BITS = 22 };

/* Each set of cells has a bit for each. */
struct level {
    int width;
    uint64_t walls;
    uint64_t plates;
};

struct position {
    uint64_t crates;
    int player;
    int moves;
};

static struct position queue[MOST_POSITIONS + 4];
static int queued;
static int slots[1 << SLOT_BITS]; /* a hash table of indexes into the queue, each plus 1 */

static uint64_t bit(int cell)
{
    return UINT64_C(1) << cell;
}

static void add_if_new(struct position position)
{
    uint64_t hash =
        (position.crates * 67 + (uint64_t)position.player) * UINT64_C(0x9e3779b97f4a7c15);
    size_t slot = hash >> (64 - SLOT_BITS);
    for (; slots[slot] != 0; slot = (slot + 1) % (1 << SLOT_BITS)) {
        const struct position *known = &queue[slots[slot] - 1];
        if (known->crates == position.crates && known->player == position.player) {
            return;
        }
    }
    queue[queued++] = position;
    slots[slot] = queued;
}

static struct level read_level(void)
{
    struct level level = {0};
    struct position start = {0};
    int cell = 0;
    for (int symbol = getchar(); symbol != EOF && cell < MOST_CELLS; symbol = getchar()) {
        level.width = symbol == '\n' && level.width == 0 ? cell : level.width;
        level.walls |= symbol == '#' ? bit(cell) : 0;
        level.plates |= symbol == '.' || symbol == '*' ? bit(cell) : 0;
        start.crates |= symbol == '$' || symbol == '*' ? bit(cell) : 0;
        start.player = symbol == '@' ? cell : start.player;
        cell += symbol != '\n';
    }
    add_if_new(start);
    return level;
}

static bool step(const struct level *level, struct position *position, int offset)
{
    int next = position->player + offset;
    if ((position->crates & bit(next)) != 0) {
        if (((level->walls | position->crates) & bit(next + offset)) != 0) {
            return false;
        }
        position->crates ^= bit(next) | bit(next + offset);
    }
    position->player = next;
    position->moves++;
    return (level->walls & bit(next)) == 0;
}

int main(void)
{
    const struct level level = read_level();
    const int offsets[] = {-level.width, level.width, -1, 1};
    for (int head = 0; head < queued && queued < MOST_POSITIONS; head++) {
        for (int way = 0; way < 4; way++) {
            struct position next = queue[head];
            if (!step(&level, &next, offsets[way])) {
                continue;
            }
            if (next.crates == level.plates) {
                return printf("%d %d\n", next.moves, queued) < 0;
            }
            add_if_new(next);
        }
    }
    return printf("-1 %d\n", queued) < 0;
}
