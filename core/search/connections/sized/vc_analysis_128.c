#define WORDS 2
#include "core/search/connections/sized/analyser.inc"

const hex_vc_width hex_vc_analysis_128 = {CELLS, create_analyser, set_position, list_links};
