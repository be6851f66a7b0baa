# ndhex. `make help` lists the targets.
# A module's own packages, libraries and targets are in the *.mk file beside its sources.

BUILD ?= build
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-print-directory

AFTER_SETUP := $(filter-out setup,$(MAKECMDGOALS))
ifeq ($(filter setup,$(MAKECMDGOALS)),setup)

# The other goals run in a second make, which starts once the packages are there to be found.
.PHONY: setup $(AFTER_SETUP)
setup: ## install the Debian packages that are missing
	@sh .make/setup $(AFTER_SETUP)
	$(if $(AFTER_SETUP),+@$(MAKE) $(AFTER_SETUP))
ifneq ($(AFTER_SETUP),)
$(AFTER_SETUP): setup
	@:
endif

else

FRAGMENTS := $(sort $(shell find base geometry core render cli python examples tests docs -name '*.mk' 2>/dev/null))
include .make/settings.mk $(FRAGMENTS) .make/build.mk .make/test.mk .make/lint.mk
include .make/install.mk .make/checked.mk

.PHONY: help clean
help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.* ## \(.*\)/\1|\2/p' $(filter-out %.d,$(MAKEFILE_LIST)) | sort | \
	    awk -F'|' '{ printf "  %-12s %s\n", $$1, $$2 }'

clean: ## remove everything that was built
	rm -rf $(BUILD)

endif
