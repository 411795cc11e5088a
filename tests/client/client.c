/* A program from outside the tree, in what C and C++ share. CI builds it on the installed copy. */
#include <stdio.h>

#include <treasure/treasure.h>

/* The library has functions of these names too, but keeps them to itself. */
void say(const char *words);
int decode(int number);

void say(const char *words)
{
    puts(words);
}

int decode(int number)
{
    return -number;
}

static const char *mirage_describe(const struct land *land)
{
    return land->description;
}

static struct sight mirage_visit(const struct land *land, struct player *player)
{
    static struct sight nothing;
    player_add_energy(player, decode(land->energy));
    return nothing;
}

/* An ember is a clue of this program's own: it is warm within three steps of the treasure. */
static int ember_answer(const struct land *land, const struct map *map, struct position here,
                        struct position treasure)
{
    (void)land;
    (void)map;
    return position_distance(here, treasure) <= 3;
}

static const char *ember_tell(const struct land *land, int answer)
{
    (void)land;
    return answer != 0 ? "warmer" : "colder";
}

int main(int argc, char **argv)
{
    static struct land_type types[3];
    types[0].name = "mirage";
    types[0].describe = mirage_describe;
    types[0].visit = mirage_visit;
    types[1] = types[0];
    types[1].name = "ember";
    types[1].fixed = true;
    types[1].answer = ember_answer;
    types[1].tell = ember_tell;
    say("A client of its own.");
    return treasure_main(argc, argv, types);
}
