#include "render/views/slices.h"

#include "render/diagram/links.h"
#include "render/diagram/pieces.h"
#include "render/diagram/stones.h"
#include "render/views/tags.h"
#include "render/views/views.h"

static void draw_cells(const hex_slice_grid *grid)
{
    const hex_diagram *diagram = grid->tile.diagram;
    hex_scene_begin(diagram->scene, HEX_PART_BOARD, HEX_NO_PLAYER);
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        hex_paint paint = {hex_cell_colour(diagram, cell), diagram->palette->grid, 0.7, 0};
        if (diagram->states[cell].side == HEX_REACH_FIRST_FACE) {
            paint.stroke = diagram->palette->ground;
        }
        hex_tile_draw_cell(&grid->tile, diagram->states[cell].place.at, paint);
    }
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        hex_point at = diagram->states[cell].place.at;
        if (hex_diagram_note(diagram, cell)->outlined) {
            hex_tile_draw_cell(&grid->tile, at,
                               (hex_paint){diagram->palette->accent, diagram->palette->ink, 2, 0});
        } else if (diagram->explained != HEX_NO_PLAYER && diagram->states[cell].side) {
            hex_tile_draw_cell(&grid->tile, at,
                               (hex_paint){.stroke = diagram->palette->ink, .width = 1.7});
        } else if (hex_diagram_note(diagram, cell)->no_facet) {
            hex_tile_draw_cell(
                &grid->tile, at,
                (hex_paint){.stroke = diagram->palette->ink, .width = 0.9, .dash = 2.7});
        }
    }
}

void hex_draw_slices(hex_diagram *diagram, hex_tile tile, hex_box box, hex_panel_fn draw_panel)
{
    hex_slice_grid grid;
    hex_lay_out_with_tags(&grid, diagram, tile, box);
    hex_slice_grid_draw(&grid, draw_panel);
    draw_cells(&grid);
    hex_draw_stones(diagram);
    hex_draw_tags(&grid);
    hex_draw_overlay_lines(diagram, hex_slice_grid_locate, &grid);
    hex_tile_name_axes(&tile, diagram);
}

static void draw_slice(const hex_tile *tile, hex_point origin, bool leads)
{
    (void)leads;
    hex_tile_draw_faces(tile, origin);
    hex_tile_draw_coordinates(tile, origin, 0);
    hex_tile_draw_coordinates(tile, origin, 1);
}

hex_status hex_view_slices(hex_diagram *diagram, hex_error *err)
{
    (void)err;
    int skew = hex_slice_skew(diagram->board, diagram->options.slicing);
    hex_tile tile = hex_tile_make(diagram, skew, HEX_PITCH);
    hex_draw_slices(diagram, tile, hex_tile_box(&tile, true), draw_slice);
    return HEX_OK;
}
