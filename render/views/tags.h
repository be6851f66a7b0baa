/* Where a chain steps from one panel to another, a pointer on the stone aims at the next, and a tag
 * under the panel says where that is. No line runs between them, so none can cross anything. */
#ifndef RENDER_VIEWS_TAGS_H
#define RENDER_VIEWS_TAGS_H

#include "render/views/slice_grid.h"

/* hex_slice_grid_lay_out, with a footer that holds the tags. */
void hex_lay_out_with_tags(hex_slice_grid *grid, hex_diagram *diagram, hex_tile tile, hex_box box);

void hex_draw_tags(const hex_slice_grid *grid);

#endif
