#define WORDS 8
#include "core/search/connections/sized/judge.h"

const hex_duel_width hex_duel_512 = {CELLS, create_duel, set_position, list_links};
