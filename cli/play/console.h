/* The terminal under ncurses: taking it, giving it back whatever happens, and writing on it. */
#ifndef CLI_PLAY_CONSOLE_H
#define CLI_PLAY_CONSOLE_H

#include <ndhex/terminal.h>

/* False, with the terminal untouched, when it cannot show a full screen. Else `look` receives its
 * colours and characters. */
bool play_console_open(hex_terminal_options *look);
void play_console_close(void);

/* Ctrl-Z. Returns when the job is in the foreground again. */
void play_console_suspend(void);

void play_console_put(int x, int y, const hex_glyph *glyph);

typedef struct {
    int left, top, width, height;
} play_box;

/* Writes in a box, wrapping between words. What does not fit is dropped. */
typedef struct {
    play_box box;
    int x, y; /* Within the box. */
} play_pen;

typedef enum { PLAY_PLAIN, PLAY_BOLD, PLAY_DIM, PLAY_REVERSE } play_style;

void play_pen_text(play_pen *pen, play_style style, const char *text);
void play_pen_glyph(play_pen *pen, hex_glyph glyph);
void play_pen_newline(play_pen *pen);

/* Starts a new line unless this many columns are left. */
void play_pen_reserve(play_pen *pen, int count);

/* The columns that a text takes. */
int play_text_width(const char *text);

#endif
