/* The inside of an overlay, for the views that draw it. */
#ifndef RENDER_OVERLAY_OVERLAY_H
#define RENDER_OVERLAY_OVERLAY_H

#include <ndhex/overlay.h>

/* What one cell carries. All zero is nothing. */
typedef struct {
    char *label;
    hex_mark mark;
    bool marked, shaded, outlined, has_stone;
    bool no_facet;      /* Shaded as a neighbour that shares no facet. */
    int8_t sign_player; /* Of the label or the mark. */
    int8_t shade_player;
    int8_t stone_player;
} hex_note;

typedef struct {
    hex_cell from, to;
    hex_link_style link;
    int player;
} hex_overlay_arc;

typedef struct {
    double *coordinates;
    size_t count;
    int player;
} hex_overlay_line;

typedef struct {
    int at[HEX_MAX_DIMENSIONS];
    int colour;
} hex_overlay_vertex;

typedef struct {
    int players;
    size_t steps;                 /* 0 when there is no walk. */
    hex_overlay_vertex *vertices; /* players + steps of them. */
    hex_overlay_line centres;     /* Of the simplices. */
    hex_cells chain;
} hex_overlay_simplices;

struct hex_overlay {
    hex_board *board;
    hex_note *notes; /* One for every cell. */
    hex_overlay_arc *links;
    size_t link_count, link_capacity;
    hex_overlay_line *paths;
    size_t path_count, path_capacity;
    size_t path_points;
    hex_overlay_simplices walk;
    bool has_facet_neighbours, has_other_neighbours;
    double overhang; /* The most steps that a path goes outside the box. */
    double *heat;    /* One for every cell, or NULL. */
    double low, high;
    hex_name caption;
};

/* Copies as many whole characters as fit, and ends a text that was cut with dots. */
void hex_copy_shortened(char *out, size_t capacity, const char *text);

#endif
