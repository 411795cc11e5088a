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

int main(int argc, char **argv)
{
    static struct land_type types[2];
    types[0].name = "mirage";
    types[0].describe = mirage_describe;
    types[0].visit = mirage_visit;
    say("A client of its own.");
    return treasure_main(argc, argv, types);
}
