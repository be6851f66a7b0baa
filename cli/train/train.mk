# The trainer is a program of its own, which only `make weights` builds.
TRAINER_SOURCES := $(wildcard cli/train/*.c)
SEPARATE_SOURCES += $(TRAINER_SOURCES)
WEIGHTS ?= core/search/engine/evaluation/weights.inc

$(BUILD)/ndhex-train: $(call objects_of,$(TRAINER_SOURCES)) $(BUILD)/libndhex.a
	$(call say,LINK,$@)$(LINK) $^ $(LINK_LIB) -o $@

.PHONY: weights
weights: $(BUILD)/ndhex-train ## learn the engine's weights afresh, by self-play
	$< $(WEIGHTS) $(GAMES)
