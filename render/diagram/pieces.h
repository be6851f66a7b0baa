/* What stands on a cell, and the colours of cells, alike in every view. */
#ifndef RENDER_DIAGRAM_PIECES_H
#define RENDER_DIAGRAM_PIECES_H

#include "render/diagram/diagram.h"

/* A player's colour, made strong enough for thin lines and text. Plain ink for HEX_NO_PLAYER. */
hex_colour hex_player_ink(const hex_diagram *diagram, int player);

/* Of the walk, where it runs beside the outline of its chain. */
hex_colour hex_walk_colour(const hex_diagram *diagram);

/* The outline of an area in this colour. */
hex_colour hex_rim_colour(const hex_diagram *diagram, hex_colour fill);

/* A cell's colour under any stone: plain, shaded, or from the heat map. */
hex_colour hex_cell_colour(const hex_diagram *diagram, hex_cell cell);
bool hex_cell_is_tinted(const hex_diagram *diagram, hex_cell cell);

/* The tint of what a face of the player's reaches, and that of a neighbour. */
hex_colour hex_side_colour(const hex_diagram *diagram, int player, hex_reach_side side);
hex_colour hex_neighbour_colour(const hex_diagram *diagram, hex_colour plain, bool facet);

/* A tone of the player's colour for a group, counted from 1. The first has the colour itself. */
hex_colour hex_group_colour(const hex_diagram *diagram, int player, uint32_t group);

/* The colour of the stone on a cell, real or from the overlay; no colour when there is none. */
hex_colour hex_stone_colour(const hex_diagram *diagram, hex_cell cell);

/* True when the cell shows a label, a mark, a number or a letter. */
bool hex_cell_has_sign(const hex_diagram *diagram, hex_cell cell);

/* True when it shows a sign or a stone. */
bool hex_cell_is_taken(const hex_diagram *diagram, hex_cell cell);

/* True when the cell gets the ring of the last move. */
bool hex_is_last_move(const hex_diagram *diagram, hex_cell cell);

/* Text that shrinks to stay within `width`. */
void hex_draw_fitted(const hex_diagram *diagram, hex_point at, const char *text, hex_type type,
                     double width);

/* A plain stone, whose height is `tilt` times its width. */
void hex_draw_disc(const hex_diagram *diagram, hex_point at, double radius, double tilt,
                   hex_colour colour);

/* A stone with its player's symbol, as the legend shows it. */
void hex_draw_sample(const hex_diagram *diagram, hex_point at, double radius, int player);

/* The same in a square, for a vertex of the walk that lies outside the board. */
void hex_draw_padding(const hex_diagram *diagram, hex_point at, double radius, int player);

/* A signpost that points right. */
void hex_draw_tag_shape(const hex_diagram *diagram, hex_box box, hex_colour colour);

void hex_draw_cross(const hex_diagram *diagram, hex_point at, double radius, double tilt,
                    hex_colour colour);

/* A cell's label, mark, move number or symbol, and the ring of the last move, on this ground. */
void hex_draw_sign(const hex_diagram *diagram, hex_cell cell, hex_point at, double radius,
                   hex_colour ground);

#endif
