LIB_MODULES += cairo
LIB_LIBS += -lgif -ldl
# Pango is opened when a text needs it, not linked: see render/scene/shaping.h.
FLAGS_render/scene/shaping.c = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags pangocairo))
