#include "cli/screen/print.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/message.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool locale_is_utf8(void)
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    bool utf8 = locale && strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;
    if (locale) {
        freelocale(locale);
    }
    return utf8;
}

hex_terminal_options cli_board_options(void)
{
    hex_terminal_options options = HEX_INIT(hex_terminal_options);
    struct winsize window;
    if (!isatty(STDOUT_FILENO)) {
        return options;
    }
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0) {
        options.width = window.ws_col;
    }
    const char *term = variable("TERM");
    if (*term && strcmp(term, "dumb") != 0 && !*variable("NO_COLOR")) {
        options.colours = strstr(term, "256") || *variable("COLORTERM") ? 256 : 8;
        /* Without colour, letters are easier to tell apart than shapes. The Linux console's font
         * lacks the shapes. */
        options.unicode = locale_is_utf8() && strcmp(term, "linux") != 0;
    }
    return options;
}

cli_exit cli_print_board_with(const hex_game *game, const hex_terminal_options *options)
{
    hex_bytes text;
    hex_error err;
    hex_status status = hex_terminal_text(game, options, &text, &err);
    if (status == HEX_ERR_TOO_LARGE) {
        cli_note("%s", err.message);
        return CLI_EXIT_OK;
    }
    if (status == HEX_OK) {
        fputs(text.data, stdout);
        hex_bytes_free(&text);
    }
    return cli_report(status, &err);
}

cli_exit cli_print_board(const hex_game *game, bool legend)
{
    hex_terminal_options options = cli_board_options();
    options.legend = legend;
    return cli_print_board_with(game, &options);
}
