/* The entry point. The program is a client of the library, with no land types of its own. */
#include <stddef.h>

#include "treasure/app.h"

int main(int argc, char **argv)
{
    return treasure_main(argc, argv, NULL);
}
