#include "cli/help/content.h"

#include <stdio.h>
#include <string.h>

#include "cli/options.h"

const char *const cli_group_titles[CLI_GROUPS] = {
    [CLI_GROUP_PLAY] = "Play and study",
    [CLI_GROUP_THEOREM] = "Check the no-draw theorem",
    [CLI_GROUP_FILES] = "Boards, diagrams and files",
    [CLI_GROUP_HELP] = "Help",
};

const cli_example cli_first_steps[] = {
    {"ndhex play", "play 3D Hex against the engine"},
    {"ndhex fill --size 5x5x5 --fills 1e7", "look for a draw among ten million random fills"},
    {"ndhex draw --size 3x3x3 --moves \"b2.2 a3.1\" -o game.png", "draw a position"},
    {0},
};

static void append(cli_paragraph *paragraph, const char *before, const char *text)
{
    size_t used = strlen(paragraph->text);
    snprintf(paragraph->text + used, sizeof paragraph->text - used, "%s%s", before, text);
}

cli_paragraph cli_option_synopsis(const cli_option *option)
{
    cli_paragraph synopsis = {""};
    if (option->letter) {
        snprintf(synopsis.text, sizeof synopsis.text, "-%c, ", option->letter);
    }
    append(&synopsis, "--", option->name);
    if (option->type != CLI_FLAG) {
        append(&synopsis, option->optional ? " [" : " ", option->value ? option->value : "VALUE");
        append(&synopsis, "", option->optional ? "]" : "");
    }
    return synopsis;
}

static bool names_all_choices(const cli_option *option)
{
    size_t i = 0;
    while (cli_option_choice(option, i) && strstr(option->help, cli_option_choice(option, i))) {
        i++;
    }
    return cli_option_choice(option, i) == NULL;
}

cli_paragraph cli_option_explanation(const cli_option *option)
{
    cli_paragraph explanation = {""};
    append(&explanation, "", option->help);
    for (size_t i = 0; !names_all_choices(option) && cli_option_choice(option, i); i++) {
        append(&explanation, i == 0 ? ": " : ", ", cli_option_choice(option, i));
    }
    if (option->initial) {
        append(&explanation, " (default: ", option->initial);
        append(&explanation, ")", "");
    }
    return explanation;
}
