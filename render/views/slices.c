#include "render/diagram/links.h"
#include "render/diagram/pieces.h"
#include "render/views/slice_grid.h"
#include "render/views/views.h"

hex_status hex_view_slices(hex_diagram *diagram, hex_error *err)
{
    (void)err;
    int skew = hex_slice_skew(diagram->board, diagram->options.slicing);
    hex_slice_grid grid;
    hex_slice_grid_lay_out(&grid, diagram, hex_tile_make(diagram, skew, HEX_PITCH));
    hex_slice_grid_draw(&grid, hex_tile_draw_faces);
    hex_scene_begin(diagram->scene, HEX_PART_BOARD, HEX_NO_PLAYER);
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        hex_paint paint = {hex_cell_colour(diagram, cell), diagram->palette->grid, 0.7, 0};
        hex_tile_draw_cell(&grid.tile, diagram->states[cell].place.at, paint);
    }
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        if (hex_diagram_note(diagram, cell)->outlined) {
            hex_paint paint = {diagram->palette->accent, diagram->palette->ink, 2, 0};
            hex_tile_draw_cell(&grid.tile, diagram->states[cell].place.at, paint);
        }
    }
    hex_draw_stones(diagram);
    hex_draw_chain_jumps(diagram);
    hex_draw_overlay_lines(diagram, hex_slice_grid_locate, &grid);
    return HEX_OK;
}
