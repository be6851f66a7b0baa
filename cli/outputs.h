/* Files that a long job will write, checked before it starts. A NULL path asks for none. Each
 * function prints its own errors. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include <ndhex/picture.h>

#include "cli/command.h"

/* The choices for --theme, in the order of hex_theme. */
extern const char *const cli_themes[];

/* Each can be written, and no two have the same name. */
cli_exit cli_check_outputs(const cli_call *call, const char *const *paths, size_t count);

/* Sets the format from the extension, which must name a picture and not a mesh. */
cli_exit cli_choose_picture(const cli_call *call, const char *path, hex_picture_options *picture);

/* Writes the bytes, and releases them. */
cli_exit cli_write_output(const char *path, hex_bytes *bytes);

#endif
