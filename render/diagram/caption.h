/* What a diagram says of its game, in words. */
#ifndef RENDER_DIAGRAM_CAPTION_H
#define RENDER_DIAGRAM_CAPTION_H

#include "render/diagram/diagram.h"

typedef struct {
    char text[HEX_MAX_TITLE_BYTES + 1];
} hex_sentence;

hex_name hex_player_name(const hex_diagram *diagram, int player);

/* "joins row 1 to row 5", or "builds a wall". */
hex_name hex_player_goal(const hex_diagram *diagram, int player);

/* "After move 9: Player 3 wins". */
hex_sentence hex_caption_outcome(const hex_diagram *diagram);

/* The moves that left no stone to number: swaps, passes and resignations. It may be "". */
hex_sentence hex_caption_other_moves(const hex_diagram *diagram);

void hex_sentence_add(hex_sentence *sentence, const char *format, ...) HEX_PRINTF(2, 3);

#endif
