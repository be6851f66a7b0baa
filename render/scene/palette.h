/* The colours of each theme. */
#ifndef RENDER_SCENE_PALETTE_H
#define RENDER_SCENE_PALETTE_H

#include <ndhex/picture.h>

/* sRGB. All zero is no colour at all. */
typedef struct {
    uint8_t red, green, blue, alpha;
} hex_colour;

enum { HEX_HEAT_STOPS = 9 };

typedef struct {
    hex_colour ground;
    hex_colour ink;    /* Text and arrows. */
    hex_colour muted;  /* Coordinates, axes and other lesser text. */
    hex_colour cell;   /* An empty cell. */
    hex_colour grid;   /* The lines between cells. */
    hex_colour accent; /* Neutral shading. */
    hex_colour players[HEX_MAX_PLAYERS];
    hex_colour heat[HEX_HEAT_STOPS];
    bool grey; /* Colour tells nothing apart, so use symbols and dashes. */
} hex_palette;

/* NULL for a value that names no theme. */
const hex_palette *hex_palette_of(hex_theme theme);

/* The colour of the heat scale at `share`, from 0 to 1. */
hex_colour hex_palette_heat(const hex_palette *palette, double share);

/* From `a` at share 0 to `b` at share 1. */
hex_colour hex_colour_mix(hex_colour a, hex_colour b, double share);
hex_colour hex_colour_faded(hex_colour colour, double opacity);
hex_colour hex_colour_darker(hex_colour colour, double share);
hex_colour hex_colour_lighter(hex_colour colour, double share);

/* A component as a share of full light, without sRGB's curve. */
double hex_colour_linear(uint8_t component);
double hex_colour_luminance(hex_colour colour);

/* White or near black, whichever reads better on `ground`. */
hex_colour hex_colour_on(hex_colour ground);

#endif
