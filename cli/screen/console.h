/* The terminal under ncurses: taking it, giving it back whatever happens, and reading the mouse. */
#ifndef CLI_SCREEN_CONSOLE_H
#define CLI_SCREEN_CONSOLE_H

#include <ndhex/terminal.h>

/* False, with the terminal untouched, when it cannot show a full screen. Else `look` receives its
 * colours and characters. */
bool cli_console_open(hex_terminal_options *look);
void cli_console_close(void);

/* Ctrl-Z. Returns when the job is in the foreground again. */
void cli_console_suspend(void);

typedef struct {
    int x, y;
    int wheel; /* -1 for up, 1 for down. */
    bool clicked, shifted;
} cli_mouse;

/* The next key as ncurses names it, or ERR, without waiting. KEY_MOUSE fills `mouse`. */
int cli_console_key(cli_mouse *mouse);

#endif
