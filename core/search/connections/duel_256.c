#define WORDS 4
#include "core/search/connections/sized/judge.h"

const hex_duel_width hex_duel_256 = {CELLS, create_duel, set_position, list_links};
