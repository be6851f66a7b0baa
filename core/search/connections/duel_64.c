#define WORDS 1
#include "core/search/connections/sized/judge.h"

const hex_duel_width hex_duel_64 = {CELLS, create_duel, set_position, list_links};
