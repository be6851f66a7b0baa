#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/learn/learn.h"
#include "cli/learn/lesson.h"
#include "cli/learn/worksheet.h"
#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/progress.h"

typedef struct {
    int grade;
    bool list;
    const char *worksheet;
    cli_screen_options screen;
} learn_args;

/* The lessons from `first` up to `end`. */
typedef struct {
    size_t first, end;
} selection;

static size_t first_of_grade(const hex_course *course, int grade)
{
    size_t index = 0;
    while (index < hex_course_count(course) && hex_course_lesson(course, index)->grade < grade) {
        index++;
    }
    return index;
}

static cli_exit select_lessons(const cli_call *call, const learn_args *args,
                               const hex_course *course, selection *out)
{
    const char *name = call->shared.position;
    *out = (selection){args->worksheet ? first_of_grade(course, 1) : 0, hex_course_count(course)};
    if (name && args->grade) {
        return CLI_USAGE(call, "give a lesson or --grade, not both");
    }
    if (args->grade) {
        *out = (selection){first_of_grade(course, args->grade),
                           first_of_grade(course, args->grade + 1)};
    } else if (name && hex_same_word(name, "lessons")) {
        *out = (selection){0, first_of_grade(course, 1)};
    } else if (name) {
        *out = (selection){hex_course_find(course, name), hex_course_find(course, name) + 1};
    }
    if (out->first == hex_course_count(course)) {
        return CLI_USAGE(call, "there is no lesson or puzzle '%s'; --list names them", name);
    }
    return CLI_EXIT_OK;
}

static void print_list(const hex_course *course, selection chosen)
{
    for (size_t index = chosen.first; index < chosen.end; index++) {
        const hex_lesson_info *info = hex_course_lesson(course, index);
        printf("%-12s %-5s %s\n", info->name, info->done ? "done" : "",
               cli_lesson_title(info).text);
    }
}

static cli_exit print_json(const hex_course *course, selection chosen)
{
    hex_json json = hex_json_start();
    hex_json_array(&json, "lessons");
    for (size_t index = chosen.first; index < chosen.end; index++) {
        const hex_lesson_info *info = hex_course_lesson(course, index);
        hex_json_object(&json, NULL);
        hex_json_text(&json, "name", info->name);
        hex_json_text(&json, "title", info->title);
        hex_json_int(&json, "grade", info->grade);
        hex_json_count(&json, "steps", info->steps);
        hex_json_bool(&json, "done", info->done);
        hex_json_end(&json);
    }
    hex_json_end(&json);
    return cli_print_json(&json);
}

static cli_exit write_worksheet(const cli_call *call, const char *path, const hex_course *course,
                                selection chosen)
{
    const char *extension = strrchr(path, '.');
    if (!hex_file_is_stream(path) && !(extension && hex_starts_with(extension, ".htm"))) {
        return CLI_USAGE(call,
                         "a worksheet is a web page, so %s must end in .html; a browser "
                         "prints it, or saves it as a PDF",
                         path);
    }
    hex_bytes page;
    hex_error err;
    cli_exit status = cli_check_outputs(call);
    if (status == CLI_EXIT_OK) {
        status = cli_report(cli_worksheet(course, chosen.first, chosen.end, &page, &err), &err);
    }
    return status == CLI_EXIT_OK ? cli_write_output(path, &page) : status;
}

static cli_exit teach(cli_screen_options options, hex_course *course, size_t index)
{
    cli_screen *screen;
    hex_error err;
    cli_exit status = cli_screen_open(options, &screen);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    hex_status taught = cli_learn_from(screen, course, index, &err);
    cli_screen_close(screen);
    status = cli_report(taught, &err);
    return status == CLI_EXIT_OK && cli_interrupted() ? CLI_EXIT_INTERRUPTED : status;
}

static cli_exit use_course(const cli_call *call, const learn_args *args, hex_course *course)
{
    selection chosen;
    cli_exit status = select_lessons(call, args, course, &chosen);
    if (status == CLI_EXIT_OK && args->worksheet) {
        status = write_worksheet(call, args->worksheet, course, chosen);
    }
    if (status != CLI_EXIT_OK || call->shared.json) {
        return status == CLI_EXIT_OK ? print_json(course, chosen) : status;
    }
    if (args->list) {
        print_list(course, chosen);
    }
    if (args->list || args->worksheet) {
        return CLI_EXIT_OK;
    }
    size_t next = hex_course_next(course, chosen.first);
    bool named = call->shared.position || args->grade;
    return teach(args->screen, course, !named ? SIZE_MAX : next < chosen.end ? next : chosen.first);
}

static cli_exit run_learn(const cli_call *call, const void *args)
{
    hex_course *course = NULL;
    hex_error warning;
    hex_error err;
    cli_exit status = cli_report(cli_course_open(&course, &warning, &err), &err);
    if (status == CLI_EXIT_OK && warning.message[0]) {
        cli_note("%s", warning.message);
    }
    status = status == CLI_EXIT_OK ? use_course(call, args, course) : status;
    hex_course_free(course);
    return status;
}

#define FIELD(name) offsetof(learn_args, name)

static const cli_option options[] = {
    {"grade", 0, CLI_INT, FIELD(grade), .value = "N", .min = 1, .max = HEX_MAX_GRADE,
     .help = "the puzzles of one grade, from 1, the easiest"},
    {"list", 0, CLI_FLAG, FIELD(list), .help = "list the lessons and puzzles, and which are done"},
    {"worksheet", 'o', CLI_OUTPUT, FIELD(worksheet), .value = "FILE",
     .help = "write the puzzles and their answers as an .html page to print"},
    CLI_SCREEN_OPTIONS(learn_args),
    {0},
};

static const cli_example examples[] = {
    {"ndhex learn", "3D Hex in five minutes, and then puzzles"},
    {"ndhex learn neighbours", "the same for somebody who knows flat Hex"},
    {"ndhex learn --grade 2 --worksheet puzzles.html", "a set of puzzles to print"},
    {0},
};

const cli_command cli_learn_command = {
    .name = "learn",
    .group = CLI_GROUP_PLAY,
    .summary = "learn the game by short lessons, and solve graded puzzles",
    .operands = "[LESSON]",
    .description =
        "Each step of a lesson asks for one move, and a wrong one is refuted on the board. The "
        "solver judges the answers to the puzzles, so every solution counts. What you have done is "
        "remembered.\n\n"
        "LESSON is a lesson's name, a puzzle's number, or 'lessons' for all the lessons. With "
        "--json the command only lists them.",
    .uses = CLI_USES_WORD | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(learn_args),
    .run = run_learn,
};
