/* Where to look from, so that what a solid is about can be seen. */
#ifndef RENDER_SPACE_VIEWPOINT_H
#define RENDER_SPACE_VIEWPOINT_H

#include "render/space/camera.h"

/* Sets the layout's angles, unless it has some. They spread out the chains, the wall or the walk,
 * keep other bodies from in front of them, and show every axis and face of the box. */
void hex_choose_viewpoint(hex_diagram *diagram, const hex_model *model);

#endif
