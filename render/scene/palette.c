#include "render/scene/palette.h"

#include <math.h>

/* clang-format off */
#define RGB(code) {(code) >> 16, (code) >> 8 & 255, (code) & 255, 255}

/* Purples, so that no value looks like one of the first players' stones. */
#define LIGHT_HEAT {RGB(0xfff7f3), RGB(0xfde0dd), RGB(0xfcc5c0), RGB(0xfa9fb5), RGB(0xf768a1), \
                    RGB(0xdd3497), RGB(0xae017e), RGB(0x7a0177), RGB(0x49006a)}

static const hex_palette palettes[] = {
    /* After Okabe and Ito, with the first four far enough apart in lightness to differ in grey. */
    [HEX_THEME_LIGHT] = {
        .ground = RGB(0xffffff), .ink = RGB(0x1f2328), .muted = RGB(0x656c76),
        .cell = RGB(0xf7f4ec), .grid = RGB(0xb9b3a4), .accent = RGB(0x8a6fc9),
        .players = {RGB(0x0a5aa6), RGB(0xfdc953), RGB(0x2fb283), RGB(0x47102c), RGB(0x8cccf5),
                    RGB(0xd55e00), RGB(0xfaf7a8), RGB(0xe08cc0), RGB(0xa8285e), RGB(0x1c0f78)},
        .heat = LIGHT_HEAT,
    },
    [HEX_THEME_RED_BLUE] = {
        .ground = RGB(0xffffff), .ink = RGB(0x1f2328), .muted = RGB(0x656c76),
        .cell = RGB(0xf3f3f1), .grid = RGB(0xb0b0ae), .accent = RGB(0x8a6fc9),
        .players = {RGB(0xd7302b), RGB(0x1f62c9), RGB(0xf2c230), RGB(0x2a9d5c), RGB(0x8e44ad),
                    RGB(0x6cc8ea), RGB(0xf08a3c), RGB(0x222222), RGB(0xf2a0c0), RGB(0x7a5230)},
        .heat = LIGHT_HEAT,
    },
    [HEX_THEME_PRINT] = {
        .ground = RGB(0xffffff), .ink = RGB(0x000000), .muted = RGB(0x404040),
        .cell = RGB(0xf2f2f2), .grid = RGB(0x8c8c8c), .accent = RGB(0x606060),
        .players = {RGB(0x1a1a1a), RGB(0xffffff), RGB(0x9a9a9a), RGB(0x585858), RGB(0xd0d0d0),
                    RGB(0x383838), RGB(0xb4b4b4), RGB(0x707070), RGB(0xe4e4e4), RGB(0x848484)},
        .heat = {RGB(0xffffff), RGB(0xe8e8e8), RGB(0xd1d1d1), RGB(0xbababa), RGB(0xa3a3a3),
                 RGB(0x8c8c8c), RGB(0x757575), RGB(0x5e5e5e), RGB(0x474747)},
        .grey = true,
    },
    [HEX_THEME_DARK] = {
        .ground = RGB(0x14171c), .ink = RGB(0xeef1f5), .muted = RGB(0x9aa3af),
        .cell = RGB(0x2a3039), .grid = RGB(0x535c69), .accent = RGB(0xb39df0),
        .players = {RGB(0x2b8fe0), RGB(0xf0a820), RGB(0x19b888), RGB(0xdb8fbb), RGB(0xa5dcfa),
                    RGB(0xd55e00), RGB(0xf5ec6e), RGB(0xf4f4f4), RGB(0xa8306c), RGB(0x6a4fe0)},
        .heat = {RGB(0x241a3d), RGB(0x45206b), RGB(0x6d2380), RGB(0x982d80), RGB(0xc43c75),
                 RGB(0xe85a68), RGB(0xf98a7a), RGB(0xfebca0), RGB(0xfdeccf)},
    },
};
/* clang-format on */

const hex_palette *hex_palette_of(hex_theme theme)
{
    return (size_t)theme < sizeof palettes / sizeof palettes[0] ? &palettes[theme] : NULL;
}

hex_colour hex_palette_heat(const hex_palette *palette, double share)
{
    double place = fmin(fmax(share, 0), 1) * (HEX_HEAT_STOPS - 1);
    int stop = (int)fmin(place, HEX_HEAT_STOPS - 2);
    return hex_colour_mix(palette->heat[stop], palette->heat[stop + 1], place - stop);
}

static uint8_t mix(uint8_t a, uint8_t b, double share)
{
    return (uint8_t)lround(a + (b - a) * share);
}

hex_colour hex_colour_mix(hex_colour a, hex_colour b, double share)
{
    return (hex_colour){mix(a.red, b.red, share), mix(a.green, b.green, share),
                        mix(a.blue, b.blue, share), mix(a.alpha, b.alpha, share)};
}

hex_colour hex_colour_faded(hex_colour colour, double opacity)
{
    colour.alpha = mix(0, colour.alpha, opacity);
    return colour;
}

hex_colour hex_colour_darker(hex_colour colour, double share)
{
    return hex_colour_mix(colour, (hex_colour){0, 0, 0, colour.alpha}, share);
}

hex_colour hex_colour_lighter(hex_colour colour, double share)
{
    return hex_colour_mix(colour, (hex_colour){255, 255, 255, colour.alpha}, share);
}

double hex_colour_linear(uint8_t component)
{
    double value = component / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double hex_colour_luminance(hex_colour colour)
{
    return 0.2126 * hex_colour_linear(colour.red) + 0.7152 * hex_colour_linear(colour.green) +
           0.0722 * hex_colour_linear(colour.blue);
}

hex_colour hex_colour_on(hex_colour ground)
{
    return hex_colour_luminance(ground) > 0.22 ? (hex_colour){20, 20, 20, 255}
                                               : (hex_colour){255, 255, 255, 255};
}
