# Not in CLI_MODULES, since its compiler flags would lower _XOPEN_SOURCE for every file.
CLI_LIBS += $(shell $(PKG_CONFIG) --libs ncursesw)
