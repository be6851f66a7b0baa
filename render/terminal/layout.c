#include "render/terminal/layout.h"

#include <stdio.h>
#include <string.h>

#include <ndhex/notation.h>

enum { BLOCK_GAP = 3, WIDEST_GAP = 3 };

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int parts_needed(int count, int per_part)
{
    return (count + per_part - 1) / per_part;
}

static int extent_or_one(const hex_board *board, int axis)
{
    return axis < hex_board_dimensions(board) ? hex_board_extent(board, axis) : 1;
}

int hex_text_title(const hex_text_layout *layout, uint64_t slice, char *text)
{
    const hex_board *board = layout->board;
    const char *word = layout->tight ? "" : "layer ";
    int dimensions = hex_board_dimensions(board);
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(board, hex_slice_cell(board, hex_slicing_usual(), slice, 0, 0), at);
    int length = 0;
    text[0] = '\0';
    for (int axis = 2; axis < dimensions; axis++) {
        length += snprintf(text + length, (size_t)(HEX_TEXT_TITLE_BYTES - length), "%s%d",
                           axis == 2 && dimensions <= 4 ? word : ".", at[axis] + 1);
    }
    return length;
}

static int lean_width(const hex_text_layout *layout)
{
    return layout->skew ? layout->last_line : 0;
}

/* How far right a line is pushed. What stands above the top edge leans with it. */
static int lean_of(const hex_text_layout *layout, int line)
{
    line = larger(line, 0);
    return layout->skew > 0 ? line : layout->skew < 0 ? layout->last_line - line : 0;
}

static hex_text_layout measure_slice(const hex_board *board, int scale, bool tight)
{
    hex_text_layout layout = {.board = board, .scale = scale, .tight = tight};
    layout.rows = hex_board_extent(board, 0);
    layout.columns = hex_board_extent(board, 1);
    layout.skew = hex_slice_skew(board, hex_slicing_usual());
    layout.label_width = snprintf(NULL, 0, "%d", layout.rows);
    layout.letters = (int)strlen(hex_column_name(layout.columns - 1).text);
    layout.inside = 2 * scale * layout.columns + 1;
    layout.above = layout.letters - 1 + (hex_board_dimensions(board) > 2 && !tight);
    layout.last_line = 2 + (layout.rows - 1) * scale;
    layout.band_pitch = layout.above + layout.last_line + scale;
    layout.layers = extent_or_one(board, 2);
    layout.strips = extent_or_one(board, 3);
    layout.blocks =
        (int)hex_slice_count(board, hex_slicing_usual()) / layout.layers / layout.strips;
    return layout;
}

static int bands_per_strip(const hex_text_layout *layout)
{
    return parts_needed(layout->layers, layout->per_band);
}

static hex_text_layout arrange(hex_text_layout layout, int gap, int width)
{
    const hex_board *board = layout.board;
    char title[HEX_TEXT_TITLE_BYTES];
    int further_axes = hex_board_dimensions(board) - 2;
    int title_width =
        hex_text_title(&layout, hex_slice_count(board, hex_slicing_usual()) - 1, title) +
        (further_axes ? 1 + further_axes : 0);
    int slice_width = layout.label_width + 2 + layout.inside;
    layout.slice_pitch = larger(slice_width, title_width) + gap;
    layout.title_x = smaller(0, layout.slice_pitch - gap - title_width - layout.label_width - 1);
    layout.title_x += layout.tight && title_width <= layout.inside;

    int room = smaller(width, 1 << 24) - lean_width(&layout) + gap;
    layout.per_band = smaller(layout.layers, larger(room / layout.slice_pitch, 1));
    layout.per_band = parts_needed(layout.layers, bands_per_strip(&layout));

    layout.block_pitch_x = layout.per_band * layout.slice_pitch + BLOCK_GAP;
    layout.block_pitch_y = layout.strips * bands_per_strip(&layout) * layout.band_pitch + 1;
    layout.blocks_across =
        smaller(extent_or_one(board, 4), larger((room + BLOCK_GAP) / layout.block_pitch_x, 1));
    layout.width =
        layout.blocks_across * layout.block_pitch_x - BLOCK_GAP - gap + lean_width(&layout);
    layout.height =
        parts_needed(layout.blocks, layout.blocks_across) * layout.block_pitch_y - layout.scale;
    return layout;
}

/* The widest gaps that cost no extra line. */
static hex_text_layout arrange_slices(hex_text_layout slice, int width)
{
    hex_text_layout best = arrange(slice, 1, width);
    for (int gap = 2; gap <= WIDEST_GAP; gap++) {
        hex_text_layout airier = arrange(slice, gap, width);
        best = airier.height <= best.height ? airier : best;
    }
    return best;
}

hex_text_layout hex_text_lay_out(const hex_board *board, int width, int height)
{
    /* The roomiest form that fits, or else the usual one. */
    const hex_text_layout forms[] = {arrange_slices(measure_slice(board, 2, false), width),
                                     arrange_slices(measure_slice(board, 1, false), width),
                                     arrange_slices(measure_slice(board, 1, true), width)};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (forms[i].width <= width && forms[i].height <= height) {
            return forms[i];
        }
    }
    return forms[1];
}

hex_text_slot hex_text_slot_of(const hex_text_layout *layout, uint64_t slice)
{
    int layer = (int)slice % layout->layers;
    int strip = (int)slice / layout->layers % layout->strips;
    int block = (int)slice / layout->layers / layout->strips;
    int strips_above = block / layout->blocks_across * layout->strips + strip;
    return (hex_text_slot){block % layout->blocks_across * layout->per_band +
                               layer % layout->per_band,
                           strips_above * bands_per_strip(layout) + layer / layout->per_band};
}

bool hex_text_slice_at(const hex_text_layout *layout, hex_text_slot slot, uint64_t *slice)
{
    if (slot.across < 0 || slot.band < 0 ||
        slot.across >= layout->blocks_across * layout->per_band) {
        return false;
    }
    int layer =
        slot.band % bands_per_strip(layout) * layout->per_band + slot.across % layout->per_band;
    int strips_above = slot.band / bands_per_strip(layout);
    int block =
        strips_above / layout->strips * layout->blocks_across + slot.across / layout->per_band;
    if (layer >= layout->layers || block >= layout->blocks) {
        return false;
    }
    int number = (block * layout->strips + strips_above % layout->strips) * layout->layers + layer;
    *slice = (uint64_t)number;
    return true;
}

bool hex_text_place_at(const hex_text_layout *layout, int x, int y, hex_text_place *place)
{
    if (x < 0 || y < 0 || x >= layout->width || y >= layout->height) {
        return false;
    }
    int bands_per_block = layout->strips * bands_per_strip(layout);
    int band = y % layout->block_pitch_y / layout->band_pitch;
    place->line = y % layout->block_pitch_y % layout->band_pitch - layout->above;
    x -= lean_of(layout, place->line);
    int across = x % layout->block_pitch_x / layout->slice_pitch;
    if (x < 0 || band >= bands_per_block || across >= layout->per_band ||
        place->line > layout->last_line) {
        return false;
    }
    place->x = x % layout->block_pitch_x % layout->slice_pitch - layout->label_width - 1;
    hex_text_slot slot = {x / layout->block_pitch_x * layout->per_band + across,
                          y / layout->block_pitch_y * bands_per_block + band};
    return hex_text_slice_at(layout, slot, &place->slice);
}

void hex_text_locate(const hex_text_layout *layout, hex_cell cell, int *x, int *y)
{
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(layout->board, cell, at);
    hex_text_slot slot =
        hex_text_slot_of(layout, hex_slice_of(layout->board, hex_slicing_usual(), cell));
    int bands_per_block = layout->strips * bands_per_strip(layout);
    int line = 1 + at[0] * layout->scale;
    *x = slot.across / layout->per_band * layout->block_pitch_x +
         slot.across % layout->per_band * layout->slice_pitch + lean_of(layout, line) +
         layout->label_width + 1 + (2 * at[1] + 1) * layout->scale;
    *y = slot.band / bands_per_block * layout->block_pitch_y +
         slot.band % bands_per_block * layout->band_pitch + layout->above + line;
}

hex_cell hex_text_step(const hex_text_layout *layout, hex_cell cell, int right, int down)
{
    const hex_board *board = layout->board;
    right = (right > 0) - (right < 0);
    down = right ? 0 : (down > 0) - (down < 0);
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(board, cell, at);
    int row = at[0] + down;
    int column = at[1] + right;
    uint64_t slice = hex_slice_of(board, hex_slicing_usual(), cell);
    if (row < 0 || row == layout->rows || column < 0 || column == layout->columns) {
        hex_text_slot slot = hex_text_slot_of(layout, slice);
        slot.across += right;
        slot.band += down;
        /* A band may end short of the one before it. */
        while (!hex_text_slice_at(layout, slot, &slice)) {
            if (!down || slot.across-- == 0) {
                return cell;
            }
        }
    }
    return hex_slice_cell(board, hex_slicing_usual(), slice,
                          (column + layout->columns) % layout->columns,
                          (row + layout->rows) % layout->rows);
}
