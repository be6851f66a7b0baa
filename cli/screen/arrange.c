#include "cli/screen/arrange.h"

enum { SIDE_WIDTH = 33, NARROW_SIDE_WIDTH = 20, GAP = 2, FEWEST_BOARD_LINES = 5 };
enum { MOVES_WIDTH = 22, WIDE_WINDOW = 120 };

/* What is kept from the board. */
typedef struct {
    int lines, side, moves;
} margins;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static cli_arrangement try_margins(const hex_game *game, hex_terminal_options options,
                                   cli_box space, margins kept)
{
    cli_arrangement made = {.beside = kept.side > 0};
    space.width -= kept.moves;
    made.moves =
        (cli_box){space.width + GAP, space.top + 1, larger(kept.moves - GAP, 0), space.height - 1};
    options.width = larger(space.width - kept.side, 1);
    options.height =
        larger(space.height - kept.lines, larger(smaller(space.height, FEWEST_BOARD_LINES), 1));
    if (hex_terminal_create(game, &options, &made.grid, NULL) != HEX_OK) {
        return made;
    }
    cli_box *board = &made.board;
    board->width = smaller(options.width, hex_terminal_width(made.grid));
    board->height = smaller(options.height, hex_terminal_height(made.grid));
    int spare_lines = options.height - board->height;
    board->top = space.top + (spare_lines >= 2);
    board->left = board->width + GAP <= options.width;
    int side = board->left + board->width + GAP;
    int below = board->top + board->height + (spare_lines >= 1);
    made.panel = made.beside
                     ? (cli_box){side, space.top + 1, space.width - side, space.height - 1}
                     : (cli_box){1, below, space.width - 1, space.top + space.height - below};
    return made;
}

static double share_in_sight(const cli_arrangement *option)
{
    return option->grid ? (double)option->board.width / hex_terminal_width(option->grid) *
                              option->board.height / hex_terminal_height(option->grid)
                        : -1;
}

cli_arrangement cli_arrange(const hex_game *game, hex_terminal_options options, cli_box space,
                            int panel_lines, bool with_moves)
{
    /* The best first. Some are worth their price only if the whole board then shows. */
    const struct {
        margins kept;
        bool possible, whole_only;
    } ways[] = {
        {{panel_lines, 0, MOVES_WIDTH}, with_moves && space.width >= WIDE_WINDOW, true},
        {{0, SIDE_WIDTH + GAP, MOVES_WIDTH}, with_moves && space.width >= WIDE_WINDOW, true},
        {{panel_lines, 0, 0}, true, false},
        {{0, SIDE_WIDTH + GAP, 0}, space.width >= 2 * SIDE_WIDTH, false},
        {{0, NARROW_SIDE_WIDTH + GAP, 0}, space.width >= 2 * SIDE_WIDTH, true},
        {{smaller(panel_lines, 3), 0, 0}, true, true},
        {{0, 0, 0}, true, true},
    };
    cli_arrangement best = {0};
    for (size_t i = 0; i < sizeof ways / sizeof *ways && share_in_sight(&best) < 1; i++) {
        if (!ways[i].possible) {
            continue;
        }
        cli_arrangement other = try_margins(game, options, space, ways[i].kept);
        double share = share_in_sight(&other);
        bool better = share > share_in_sight(&best) && (share >= 1 || !ways[i].whole_only);
        hex_terminal_free(better ? best.grid : other.grid);
        best = better ? other : best;
    }
    return best;
}
