#include <ndhex/draw.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/analyse/report.h"
#include "cli/outputs.h"
#include "cli/page.h"
#include "cli/position.h"
#include "cli/progress.h"

typedef struct {
    int top;
    double seconds;
    uint64_t playouts;
    uint64_t nodes;
    uint64_t fills;
    uint64_t seed;
    int threads;
    const char *output;
    const char *show;
    bool no_legend;
    cli_page page;
} analyse_args;

static cli_exit read_layers(const cli_call *call, const char *text, unsigned *layers)
{
    *layers = text ? 0 : ~0U;
    for (hex_list_item item; text && hex_list_next(&text, &item);) {
        size_t i = 0;
        while (cli_layer_names[i] && !hex_same_word(cli_layer_names[i], item.text)) {
            i++;
        }
        if (!cli_layer_names[i]) {
            return CLI_USAGE(call, "--show has no '%s'; use heat, links, cells, moves or line",
                             item.text);
        }
        *layers |= 1U << i;
    }
    return CLI_EXIT_OK;
}

static hex_status rate_moves(cli_analysis *report, const analyse_args *args, hex_deadline *deadline,
                             hex_error *err)
{
    hex_engine_options options = {sizeof options, .threads = args->threads, .seed = args->seed};
    hex_engine_limits limits = {.struct_size = sizeof limits, .analyse = true};
    limits.seconds = hex_deadline_left(deadline);
    limits.simulations = args->playouts;
    limits.progress = hex_deadline_progress;
    limits.context = deadline;
    hex_engine *engine;
    HEX_TRY(hex_engine_create(NULL, &options, &engine, err));
    report->moves[0].struct_size = sizeof report->moves[0];
    hex_status status = hex_analysis_rate_moves(report->analysis, engine, &limits, report->moves,
                                                (size_t)args->top, &report->move_count, err);
    hex_engine_free(engine);
    return status;
}

static hex_status investigate(cli_analysis *report, const analyse_args *args,
                              hex_deadline *deadline, hex_error *err)
{
    const hex_game *game = report->game;
    for (int player = 0; player < hex_game_players(game); player++) {
        HEX_TRY(hex_game_distance(game, player, &report->distances[player], err));
    }
    hex_analysis_options options = {.struct_size = sizeof options, .seed = args->seed};
    options.seconds = hex_deadline_left(deadline) / (args->top > 0 ? 2 : 1);
    options.nodes = args->nodes == 0 && args->seconds > 0 ? UINT64_MAX : args->nodes;
    options.fills = args->fills;
    options.progress = hex_deadline_progress;
    options.context = deadline;
    HEX_TRY(hex_analysis_create(game, &options, &report->analysis, err));
    return args->top > 0 ? rate_moves(report, args, deadline, err) : HEX_OK;
}

static cli_exit analyse_game(cli_analysis *report, const analyse_args *args)
{
    cli_progress progress = cli_progress_start("analysing");
    hex_deadline deadline;
    hex_error err;
    hex_deadline_start(&deadline, args->seconds, cli_progress_update, &progress);
    hex_status status = investigate(report, args, &deadline, &err);
    cli_progress_finish(&progress);
    return cli_report(status, &err);
}

static cli_exit write_picture(const cli_analysis *report, const analyse_args *args, unsigned layers)
{
    hex_draw_options options = {.struct_size = sizeof options, .hide_last_move = true};
    options.hide_legend = args->no_legend;
    hex_overlay *overlay;
    hex_bytes bytes;
    hex_error err;
    hex_status status = hex_overlay_create(hex_game_board(report->game), &overlay, &err);
    status = status == HEX_OK ? cli_analysis_annotate(report, layers, overlay, &err) : status;
    if (status == HEX_OK) {
        status = hex_draw(report->game, overlay, &options, &args->page.picture, &bytes, &err);
    }
    hex_overlay_free(overlay);
    return status == HEX_OK ? cli_write_output(args->output, &bytes) : cli_report(status, &err);
}

static cli_exit check_output(const cli_call *call, analyse_args *args, unsigned *layers)
{
    if (!args->output) {
        return args->show ? CLI_USAGE(call, "--show needs a picture: add -o FILE") : CLI_EXIT_OK;
    }
    cli_exit status = cli_page_open(call, args->output, false, &args->page);
    status = status == CLI_EXIT_OK ? read_layers(call, args->show, layers) : status;
    return status == CLI_EXIT_OK ? cli_check_outputs(call) : status;
}

static cli_exit run_analyse(const cli_call *call, const void *arguments)
{
    analyse_args own = *(const analyse_args *)arguments;
    analyse_args *args = &own;
    unsigned layers = 0;
    hex_game *game = NULL;
    cli_exit status = check_output(call, args, &layers);
    status = status == CLI_EXIT_OK ? cli_open_position(call, &game, NULL) : status;
    cli_analysis report = {.game = game};
    status = status == CLI_EXIT_OK ? analyse_game(&report, args) : status;
    if (status == CLI_EXIT_OK && args->output) {
        status = write_picture(&report, args, layers);
        cli_page_warn(&args->page);
    }
    if (status == CLI_EXIT_OK) {
        status = call->shared.json ? cli_analysis_json(&report) : cli_analysis_print(&report);
    }
    hex_analysis_free(report.analysis);
    hex_game_free(game);
    return status == CLI_EXIT_OK && cli_interrupted() ? CLI_EXIT_INTERRUPTED : status;
}

#define FIELD(name) offsetof(analyse_args, name)

static const cli_option options[] = {
    {"top", 0, CLI_INT, FIELD(top), .value = "N", .initial = "5", .max = HEX_MAX_RATED_MOVES,
     .help = "best moves to list; 0 leaves the engine out"},
    {"output", 'o', CLI_OUTPUT, FIELD(output), .value = "FILE",
     .help = "also draw the analysis, as .png, .svg, .pdf or .tex", .heading = "Picture"},
    {"show", 0, CLI_TEXT, FIELD(show), .value = "LIST", .choices = cli_layer_names,
     .help = "what to draw, of heat,links,cells,moves,line: all, unless given"},
    CLI_PLOT_OPTIONS(FIELD(page), NULL),
    {"no-legend", 0, CLI_FLAG, FIELD(no_legend), .help = "leave out the legend"},
    {"time", 0, CLI_SECONDS, FIELD(seconds), .value = "SECONDS", .min = 0.001,
     .max = HEX_MAX_ENGINE_SECONDS, .help = "time to think: about 2 s, unless given",
     .heading = "Effort"},
    {"playouts", 0, CLI_COUNT, FIELD(playouts), .value = "N", .min = 1,
     .help = "the engine's simulations"},
    {"nodes", 0, CLI_COUNT, FIELD(nodes), .value = "N", .min = 1,
     .help = "positions that the solver may examine"},
    {"fills", 0, CLI_COUNT, FIELD(fills), .value = "N", .min = 1, .max = HEX_MAX_ANALYSIS_FILLS,
     .help = "random fills for the heat map: up to 20,000, unless given"},
    {"seed", 0, CLI_COUNT, FIELD(seed), .value = "N", .initial = "1",
     .help = "with --playouts and --threads 1, one seed gives one analysis"},
    {"threads", 0, CLI_INT, FIELD(threads), .value = "N", .min = 1, .max = HEX_MAX_THREADS,
     .help = "the engine's threads: all cores, unless given"},
    {0},
};

static const cli_example examples[] = {
    {"ndhex analyse --size 7 --moves \"d4 d3 e2 c6\"", "explain a position"},
    {"ndhex analyse game.sgf --at 20 -o move20.png", "the same as a picture"},
    {"ndhex analyse --size 9 --top 0 --show heat -o heat.svg", "which cells matter most"},
    {0},
};

const cli_command cli_analyse_command = {
    .name = "analyse",
    .group = CLI_GROUP_PLAY,
    .summary = "explain a position: best moves, bridges, threats and dead cells",
    .operands = "POSITION",
    .description =
        "Lists the best moves with their chances, each player's groups and distance to go, the "
        "bridges and other links with the cells that carry them, the must-play region, dead and "
        "captured cells, a forced line such as a ladder, and the cells that are most often pivotal "
        "in random fills. The chances and the fills are estimates; the rest is proved.\n\n"
        "In the picture, dots or shading mark a link's carrier, squares the must-play region, "
        "crosses dead cells, rings captured cells, and numbered stones the forced line.",
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(analyse_args),
    .run = run_analyse,
};
