#define WORDS 8
#include "core/search/connections/sized/analyser.inc"

const hex_vc_width hex_vc_analysis_512 = {CELLS, create_analyser, set_position, list_links};
