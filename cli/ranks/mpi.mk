# ndhex-mpi, which `make` builds too where an MPI is installed. MPI=NAME picks its pkg-config module.

MPI ?= $(firstword $(foreach name,ompi-c mpich mpi-c,\
    $(shell $(PKG_CONFIG) --exists $(name) 2>/dev/null && echo $(name))))
MPI := $(MPI)
MPI_SOURCE := cli/ranks/mpi.c
SEPARATE_SOURCES += $(MPI_SOURCE)

ifneq ($(MPI),)
PROGRAMS += $(BUILD)/ndhex-mpi
FLAGS_$(MPI_SOURCE) = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(MPI)))

$(BUILD)/ndhex-mpi: $(call objects_of,$(MPI_SOURCE)) $(BUILD)/ndhex
	$(call say,LINK,$@)$(LINK) $< \
	    $(filter-out $(call objects_of,cli/main.c cli/ranks/alone.c),$(CLI_OBJECTS)) \
	    $(BUILD)/libndhex.a $(LINK_CLI) $(LINK_LIB) $(shell $(PKG_CONFIG) --libs $(MPI)) -o $@
endif
