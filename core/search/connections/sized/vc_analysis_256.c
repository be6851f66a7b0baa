#define WORDS 4
#include "core/search/connections/sized/analyser.inc"

const hex_vc_width hex_vc_analysis_256 = {CELLS, create_analyser, set_position, list_links};
