#include "render/views/tags.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "render/diagram/links.h"
#include "render/diagram/pieces.h"

/* Past this the numbers and pointers must do. */
enum { MOST_LINES = 5 };

static const double line_height = 1.55;

typedef struct {
    int player;
    size_t index; /* In the chain, of the stone that it leads to. */
    hex_cell from, to;
} chain_jump;

/* Moves on to the next step that leaves a drawn panel. `jump` starts as zeros. */
static bool next_jump(const hex_diagram *diagram, chain_jump *jump)
{
    for (; jump->player < HEX_MAX_PLAYERS; jump->player++, jump->index = 0) {
        const hex_cells *chain = &diagram->chains[jump->player];
        while (++jump->index < chain->count) {
            jump->from = chain->cells[jump->index - 1];
            jump->to = chain->cells[jump->index];
            const hex_cell_state *from = &diagram->states[jump->from];
            const hex_cell_state *to = &diagram->states[jump->to];
            if (from->drawn && to->drawn && from->place.panel != to->place.panel) {
                return true;
            }
        }
    }
    return false;
}

typedef struct {
    char from[sizeof(hex_name)];
    char to[sizeof(hex_name)];
    double from_width, width;
} tag;

static hex_type tag_type(const hex_diagram *diagram)
{
    return (hex_type){.size = hex_diagram_small_size(diagram),
                      .colour = diagram->palette->ink,
                      .align = HEX_ALIGN_LEFT};
}

/* As "4 > layer 3", or with the cell's name where a slice's name is too long. */
static tag tag_of(const hex_diagram *diagram, const chain_jump *jump)
{
    const hex_board *board = diagram->board;
    hex_slicing slicing = diagram->options.slicing;
    uint32_t order = diagram->states[jump->from].order;
    tag words;
    if (order) {
        snprintf(words.from, sizeof words.from, "%" PRIu32, order);
    } else {
        snprintf(words.from, sizeof words.from, "%s", hex_cell_name(board, jump->from).text);
    }
    if (diagram->dimensions == 3) {
        hex_slice_label(board, slicing, hex_slice_of(board, slicing, jump->to), words.to,
                        sizeof words.to);
    } else {
        snprintf(words.to, sizeof words.to, "%s", hex_cell_name(board, jump->to).text);
    }
    hex_type type = tag_type(diagram);
    words.from_width = hex_scene_text_width(diagram->scene, words.from, type) + 0.7 * type.size;
    words.width =
        words.from_width + 1.2 * type.size + hex_scene_text_width(diagram->scene, words.to, type);
    return words;
}

/* Where the next tag of a panel goes. */
typedef struct {
    double x;
    int line;
} tag_cursor;

static void draw_tag(const hex_diagram *diagram, const tag *words, int player, hex_point at)
{
    hex_type type = tag_type(diagram);
    double half = 0.64 * type.size;
    double shoulder = at.x + words->from_width - 0.1 * type.size;
    hex_colour colour = diagram->palette->players[player];
    hex_draw_tag_shape(diagram, (hex_box){at.x, at.y - half, shoulder + half, at.y + half}, colour);
    hex_scene_text(diagram->scene, (hex_point){shoulder + half + 0.25 * type.size, at.y}, words->to,
                   type);
    type.colour = hex_colour_on(colour);
    hex_scene_text(diagram->scene, (hex_point){at.x + 0.35 * type.size, at.y}, words->from, type);
}

/* Sets the tags in lines, draws them if asked, and returns the most lines under any panel. */
static int set_tags(const hex_slice_grid *grid, bool draw)
{
    const hex_diagram *diagram = grid->tile.diagram;
    chain_jump jump = {0};
    if (!next_jump(diagram, &jump)) {
        return 0;
    }
    tag_cursor *cursors = calloc(diagram->cell_count, sizeof *cursors);
    if (!cursors) {
        hex_scene_out_of_memory(diagram->scene);
        return 0;
    }
    double size = hex_diagram_small_size(diagram);
    int lines = 0;
    do {
        tag words = tag_of(diagram, &jump);
        hex_box footer = hex_slice_grid_footer(grid, jump.from);
        tag_cursor *cursor = &cursors[diagram->states[jump.from].place.panel];
        double room = hex_box_width(footer) - 0.3 * size;
        if (cursor->x > 0 && cursor->x + words.width > room) {
            *cursor = (tag_cursor){0, cursor->line + 1};
        }
        lines = words.width > room      ? MOST_LINES + 1
                : cursor->line >= lines ? cursor->line + 1
                                        : lines;
        if (draw && cursor->line < diagram->layout.tag_lines) {
            hex_scene_begin(diagram->scene, HEX_PART_CHAIN, jump.player);
            draw_tag(diagram, &words, jump.player,
                     (hex_point){footer.left + 0.4 * size + cursor->x,
                                 footer.top + (cursor->line + 0.4) * line_height * size});
        }
        cursor->x += words.width + 0.3 * size;
    } while (lines <= MOST_LINES && next_jump(diagram, &jump));
    free(cursors);
    return lines;
}

void hex_lay_out_with_tags(hex_slice_grid *grid, hex_diagram *diagram, hex_tile tile, hex_box box)
{
    hex_figure_layout *layout = &diagram->layout;
    if (!diagram->settled) {
        int wrap = layout->wrap;
        hex_slice_grid_lay_out(grid, diagram, tile, box, 0);
        int lines = set_tags(grid, false);
        layout->tag_lines = lines <= MOST_LINES ? lines : 0;
        layout->wrap = wrap;
    }
    hex_slice_grid_lay_out(grid, diagram, tile, box,
                           layout->tag_lines * line_height * hex_diagram_small_size(diagram));
}

void hex_draw_tags(const hex_slice_grid *grid)
{
    const hex_diagram *diagram = grid->tile.diagram;
    for (chain_jump jump = {0}; next_jump(diagram, &jump);) {
        hex_scene_begin(diagram->scene, HEX_PART_CHAIN, jump.player);
        hex_draw_pointer(diagram, diagram->states[jump.from].place.at,
                         diagram->states[jump.to].place.at, diagram->palette->ink);
    }
    if (diagram->layout.tag_lines > 0) {
        set_tags(grid, true);
    }
}
