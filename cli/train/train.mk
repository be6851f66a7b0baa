# The trainer: a program of its own, which python/trainer runs. It needs PyTorch.
TRAINER_SOURCES := $(wildcard cli/train/*.c)
SEPARATE_SOURCES += $(TRAINER_SOURCES)
WEIGHTS ?= core/search/evaluation/network/weights.inc

$(BUILD)/ndhex-train: $(call objects_of,$(TRAINER_SOURCES)) $(BUILD)/libndhex.a
	$(call say,LINK,$@)$(LINK) $^ $(LINK_LIB) -o $@

.PHONY: weights test-trainer
weights: $(BUILD)/ndhex-train ## train the engine's network by self-play; TRAIN=--help lists options
	PYTHONPATH=python $(PYTHON) -B -m trainer $< $(BUILD)/training --output $(WEIGHTS) $(TRAIN)

test-trainer: $(BUILD)/ndhex-train ## hold the network in C equal to PyTorch's, and test the trainer
	@$(call pytest,tests/trainer)
