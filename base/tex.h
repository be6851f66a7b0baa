/* Text for LaTeX. */
#ifndef BASE_TEX_H
#define BASE_TEX_H

#include "base/buffer.h"

/* Appends UTF-8 so that LaTeX prints it as it stands and runs none of it. The signs that ndhex
 * itself writes become commands that need no package. Other characters stay UTF-8, which beyond
 * Latin scripts takes LuaLaTeX or XeLaTeX and a font that has them. */
void hex_buffer_tex(hex_buffer *buffer, const char *text);

#endif
