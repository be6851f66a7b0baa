# Flags and lists. CC, CPPFLAGS, CFLAGS and LDFLAGS belong to the user; ours are added to them.

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
# Debian's Python modules belong to Debian's interpreter, which need not be first on the PATH.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

VERSION := $(shell sed -n 's/.*define HEX_VERSION "\(.*\)"/\1/p' base/include/ndhex/api.h)
SONAME := libndhex.so.$(firstword $(subst ., ,$(VERSION)))
MACHINE := $(shell $(CC) -dumpmachine)

# Fragments add to these: pkg-config modules, and libraries that have none.
LIB_MODULES := gsl libpng zlib json-c
LIB_LIBS := -lm
CLI_MODULES :=
CLI_LIBS :=
# Sources that a fragment builds by its own rules, and the programs that `make` builds.
SEPARATE_SOURCES :=
PROGRAMS := $(BUILD)/ndhex

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
    -Wmissing-prototypes -Wformat=2 -Wcast-qual -Wundef -Wvla -Wwrite-strings
CXX_WARNINGS := $(filter-out %-prototypes,$(WARNINGS))

# Evaluates an expression once, when it is first used.
once = $(eval $1 := $2)$($1)
MODULE_CFLAGS = $(call once,MODULE_CFLAGS,$(patsubst -I%,-isystem %,\
    $(shell $(PKG_CONFIG) --cflags $(LIB_MODULES) $(CLI_MODULES))))
LINK_LIB = $(call once,LINK_LIB,$(shell $(PKG_CONFIG) --libs $(LIB_MODULES)) $(LIB_LIBS))
LINK_CLI = $(call once,LINK_CLI,$(if $(CLI_MODULES),$(shell $(PKG_CONFIG) --libs $(CLI_MODULES))) $(CLI_LIBS))

# No fused multiply-add unless asked for, so that one seed gives one result on every machine.
LANGUAGE = -std=c17 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -pthread \
    -ffp-contract=off -I. -I$(BUILD)/gen $(addprefix -I,$(wildcard */include)) $(MODULE_CFLAGS)

# A file named *_avx2.c or *_avx512.c gets that instruction set on x86-64, and no other file does.
ifneq ($(filter x86_64%,$(MACHINE)),)
isa_flags = $(if $(filter %_avx2.c,$1),-mavx2 -mbmi -mbmi2 -mpopcnt) \
    $(if $(filter %_avx512.c,$1),-mavx512f -mbmi -mbmi2 -mpopcnt)
endif

# The flags that one source needs. A fragment may set FLAGS_path/of/file.c.
source_flags = $(LANGUAGE) $(call isa_flags,$1) $(FLAGS_$1)
COMPILE = $(CC) $(call source_flags,$<) $(CPPFLAGS) $(WARNINGS) -fPIC -fvisibility=hidden $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

sources_in = $(filter-out $(SEPARATE_SOURCES),$(sort $(shell find $1 -name '*.c' 2>/dev/null)))
objects_of = $(1:%.c=$(BUILD)/obj/%.o)

# One short line for each step; V=1 shows the commands.
say = $(if $(V),,@printf '  %-6s %s\n' $1 $2;)
