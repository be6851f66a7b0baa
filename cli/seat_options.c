#include "cli/seat_options.h"

const char *const cli_seat_words[] = {"human", "engine", "random", "uct", "htp:", NULL};
