#include <math.h>

#include "render/scene/palette.h"
#include "tests/support/check.h"

/* Linear RGB as seen with normal sight, then with protanopia, deuteranopia and tritanopia, by the
 * model of Machado, Oliveira and Fernandes. */
static const double sights[4][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

/* To CIE XYZ, relative to white. */
static const double to_xyz[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

static void transform(const double matrix[3][3], double *colour)
{
    double was[] = {colour[0], colour[1], colour[2]};
    for (int i = 0; i < 3; i++) {
        double value = matrix[i][0] * was[0] + matrix[i][1] * was[1] + matrix[i][2] * was[2];
        colour[i] = fmin(fmax(value, 0), 1);
    }
}

static void to_lab(hex_colour colour, size_t sight, double *lab)
{
    double parts[] = {hex_colour_linear(colour.red), hex_colour_linear(colour.green),
                      hex_colour_linear(colour.blue)};
    transform(sights[sight], parts);
    transform(to_xyz, parts);
    for (int i = 0; i < 3; i++) {
        parts[i] = parts[i] > 0.008856 ? cbrt(parts[i]) : 7.787 * parts[i] + 16.0 / 116;
    }
    lab[0] = 116 * parts[1] - 16;
    lab[1] = 500 * (parts[0] - parts[1]);
    lab[2] = 200 * (parts[1] - parts[2]);
}

static void colour_blind_readers_can_tell_ten_players_apart(void **state)
{
    (void)state;
    const hex_colour *players = hex_palette_of(HEX_THEME_LIGHT)->players;
    for (size_t sight = 0; sight < COUNT_OF(sights); sight++) {
        for (int i = 0; i < HEX_MAX_PLAYERS; i++) {
            for (int j = 0; j < i; j++) {
                double a[3];
                double b[3];
                to_lab(players[i], sight, a);
                to_lab(players[j], sight, b);
                double distance = hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
                require(distance > 15, "sight %zu: players %d and %d are %.1f apart", sight, j + 1,
                        i + 1, distance);
            }
        }
    }
}

/* By lightness, and by the luma that printers and converters use. */
static void four_players_differ_in_grey(void **state)
{
    (void)state;
    const hex_colour *players = hex_palette_of(HEX_THEME_LIGHT)->players;
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < i; j++) {
            double a[3];
            double b[3];
            to_lab(players[i], 0, a);
            to_lab(players[j], 0, b);
            double luma = 0.299 * (players[i].red - players[j].red) +
                          0.587 * (players[i].green - players[j].green) +
                          0.114 * (players[i].blue - players[j].blue);
            require(fabs(a[0] - b[0]) > 17 && fabs(luma) > 35,
                    "players %d and %d look alike in grey", j + 1, i + 1);
        }
    }
}

static void heat_changes_steadily_in_lightness(void **state)
{
    (void)state;
    for (hex_theme theme = HEX_THEME_LIGHT; theme <= HEX_THEME_DARK; theme++) {
        const hex_palette *palette = hex_palette_of(theme);
        for (int i = 0; i < 20; i++) {
            double rise = hex_colour_luminance(hex_palette_heat(palette, (i + 1) / 20.0)) -
                          hex_colour_luminance(hex_palette_heat(palette, i / 20.0));
            assert_true(theme == HEX_THEME_DARK ? rise > 0 : rise < 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_blind_readers_can_tell_ten_players_apart),
        cmocka_unit_test(four_players_differ_in_grey),
        cmocka_unit_test(heat_changes_steadily_in_lightness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
