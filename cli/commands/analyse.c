#include <stdio.h>
#include <string.h>

#include <ndhex/draw.h>

#include "cli/analyse/report.h"
#include "cli/message.h"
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
    hex_picture_options picture;
} analyse_args;

static cli_exit read_layers(const cli_call *call, const char *text, unsigned *layers)
{
    *layers = text ? 0 : ~0U;
    while (text && *(text += strspn(text, ", "))) {
        size_t length = strcspn(text, ", ");
        size_t i = 0;
        while (cli_layer_names[i] && (strlen(cli_layer_names[i]) != length ||
                                      strncmp(cli_layer_names[i], text, length) != 0)) {
            i++;
        }
        if (!cli_layer_names[i]) {
            return CLI_USAGE(call, "--show has no '%.*s'; use heat, links, cells, moves or line",
                             (int)length, text);
        }
        *layers |= 1U << i;
        text += length;
    }
    return CLI_EXIT_OK;
}

static bool is_among(hex_cell_span span, hex_cell cell)
{
    size_t i = 0;
    while (i < span.count && span.cells[i] != cell) {
        i++;
    }
    return i < span.count;
}

/* What is proved overrules what the engine estimates. */
static hex_proof proof_of(const cli_analysis *report, const hex_choice *choice)
{
    const hex_solution *solution = hex_analysis_solution(report->analysis);
    int mover = hex_game_to_move(report->game);
    bool swap_ahead = hex_game_rules(report->game)->swap && hex_game_move_count(report->game) == 0;
    bool ignores =
        hex_analysis_threatened(report->analysis) && !swap_ahead &&
        hex_game_players(report->game) == 2 && choice->move.kind == HEX_MOVE_PLACE &&
        !is_among(hex_analysis_cells(report->analysis, HEX_CELLS_MUST_PLAY), choice->move.cell);
    bool lost = solution->winner != HEX_NO_PLAYER && solution->winner != mover;
    return lost || ignores ? HEX_PROOF_LOSS : choice->proof;
}

static hex_status add_move(cli_analysis *report, hex_choice choice, hex_error *err)
{
    for (size_t i = 0; i < report->move_count; i++) {
        hex_action listed = report->moves[i].choice.move;
        if (listed.kind == choice.move.kind && listed.cell == choice.move.cell) {
            return HEX_OK;
        }
    }
    cli_rated_move *rated = &report->moves[report->move_count++];
    choice.proof = proof_of(report, &choice);
    choice.chance = choice.proof == HEX_PROOF_NONE ? choice.chance : choice.proof == HEX_PROOF_WIN;
    rated->choice = choice;
    if (choice.move.kind != HEX_MOVE_PLACE) {
        rated->reason = (hex_reason){"takes over the first stone"};
        return HEX_OK;
    }
    return hex_analysis_explain(report->analysis, choice.move.cell, &rated->reason, err);
}

static hex_status add_proved_win(cli_analysis *report, hex_error *err)
{
    const hex_solution *solution = hex_analysis_solution(report->analysis);
    const hex_moves *line = &solution->line;
    if (solution->winner != hex_game_to_move(report->game) || line->count == 0) {
        return HEX_OK;
    }
    hex_choice choice = {.move = line->moves[0], .proof = HEX_PROOF_WIN};
    for (size_t i = 1; i < line->count && choice.line_length < HEX_LINE_MOVES; i++) {
        choice.line[choice.line_length++] = line->moves[i].cell;
    }
    return add_move(report, choice, err);
}

static hex_status rate_moves(cli_analysis *report, const analyse_args *args, cli_progress *progress,
                             hex_error *err)
{
    hex_engine_options options = {sizeof options, .threads = args->threads, .seed = args->seed};
    hex_engine_limits limits = {.struct_size = sizeof limits, .analyse = true};
    limits.seconds = args->seconds / 2;
    limits.simulations = args->playouts;
    limits.progress = cli_progress_update;
    limits.context = progress;
    hex_choice choice = HEX_INIT(hex_choice);
    hex_engine *engine;
    hex_status status = hex_engine_create(NULL, &options, &engine, err);
    status =
        status == HEX_OK ? hex_engine_choose(engine, report->game, &limits, &choice, err) : status;
    status = status == HEX_OK ? add_proved_win(report, err) : status;
    for (size_t rank = 0; status == HEX_OK && report->move_count < (size_t)args->top &&
                          hex_engine_candidate(engine, rank, &choice);
         rank++) {
        status = add_move(report, choice, err);
    }
    hex_engine_free(engine);
    return status;
}

static hex_status investigate(cli_analysis *report, const analyse_args *args, hex_error *err)
{
    cli_progress progress = cli_progress_start("analysing");
    hex_analysis_options options = {.struct_size = sizeof options, .seed = args->seed};
    options.seconds = args->seconds / 2;
    options.nodes = args->nodes == 0 && args->seconds > 0 ? UINT64_MAX : args->nodes;
    options.fills = args->fills;
    options.progress = cli_progress_update;
    options.context = &progress;
    hex_status status = hex_analysis_create(report->game, &options, &report->analysis, err);
    for (int player = 0; player < hex_game_players(report->game) && status == HEX_OK; player++) {
        status = hex_game_distance(report->game, player, &report->distances[player], err);
    }
    if (status == HEX_OK && args->top > 0 && !hex_game_is_over(report->game)) {
        status = rate_moves(report, args, &progress, err);
    }
    cli_progress_finish(&progress);
    return status;
}

static hex_status write_picture(const cli_analysis *report, const analyse_args *args,
                                unsigned layers, hex_error *err)
{
    hex_draw_options options = {.struct_size = sizeof options, .hide_last_move = true};
    options.hide_legend = args->no_legend;
    hex_picture_options picture = args->picture;
    picture.struct_size = sizeof picture;
    hex_overlay *overlay;
    hex_status status = hex_overlay_create(hex_game_board(report->game), &overlay, err);
    status = status == HEX_OK ? cli_analysis_annotate(report, layers, overlay, err) : status;
    if (status == HEX_OK) {
        status = hex_draw_file(report->game, overlay, &options, &picture, args->output, err);
    }
    hex_overlay_free(overlay);
    return status;
}

static cli_exit check_output(const cli_call *call, const analyse_args *args, unsigned *layers)
{
    if (!args->output) {
        return args->show ? CLI_USAGE(call, "--show needs a picture: add -o FILE") : CLI_EXIT_OK;
    }
    hex_picture_format format;
    hex_error err;
    cli_exit status = cli_report(hex_picture_format_of(args->output, &format, &err), &err);
    if (status == CLI_EXIT_OK && format > HEX_PICTURE_PDF) {
        return CLI_USAGE(call, "a mesh cannot show an analysis; use .png, .svg or .pdf");
    }
    status = status == CLI_EXIT_OK ? read_layers(call, args->show, layers) : status;
    return status == CLI_EXIT_OK ? cli_report(hex_file_check_writable(args->output, &err), &err)
                                 : status;
}

static cli_exit run_analyse(const cli_call *call, const void *arguments)
{
    const analyse_args *args = arguments;
    unsigned layers = 0;
    hex_game *game = NULL;
    hex_error err;
    cli_exit status = check_output(call, args, &layers);
    status = status == CLI_EXIT_OK ? cli_open_position(call, &game, NULL) : status;
    cli_analysis report = {.game = game};
    status = status == CLI_EXIT_OK ? cli_report(investigate(&report, args, &err), &err) : status;
    if (status == CLI_EXIT_OK && args->output) {
        status = cli_report(write_picture(&report, args, layers, &err), &err);
    }
    if (status == CLI_EXIT_OK) {
        status = call->shared.json ? cli_analysis_json(&report) : cli_analysis_print(&report);
    }
    hex_analysis_free(report.analysis);
    hex_game_free(game);
    return status == CLI_EXIT_OK && cli_interrupted() ? CLI_EXIT_INTERRUPTED : status;
}

#define FIELD(name) offsetof(analyse_args, name)

static const char *const themes[] = {"light", "red-blue", "print", "dark", NULL};

static const cli_option options[] = {
    {"top", 0, CLI_INT, FIELD(top), .value = "N", .initial = "5", .max = CLI_MAX_RATED_MOVES,
     .help = "best moves to list; 0 leaves the engine out"},
    {"output", 'o', CLI_OUTPUT, FIELD(output), .value = "FILE",
     .help = "also draw the analysis, as .png, .svg or .pdf", .heading = "Picture"},
    {"show", 0, CLI_TEXT, FIELD(show), .value = "LIST", .choices = cli_layer_names,
     .help = "what to draw, of heat,links,cells,moves,line: all, unless given"},
    {"theme", 0, CLI_CHOICE, FIELD(picture.theme), .value = "NAME", .choices = themes,
     .help = "the colours"},
    {"width", 0, CLI_INT, FIELD(picture.width), .value = "N", .min = 1, .max = HEX_MAX_PICTURE_SIDE,
     .help = "width in pixels, or in points for a PDF"},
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
