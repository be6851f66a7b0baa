# Tests: a cmocka program for each tests/**/test_*.c, and pytest for tests/e2e.

UNIT_SOURCES := $(filter-out $(SEPARATE_SOURCES),$(sort $(shell find tests -name 'test_*.c')))
UNIT_TESTS := $(UNIT_SOURCES:%.c=$(BUILD)/%)
UNIT_RUNS := $(UNIT_SOURCES:%.c=run-%)

# An archive, so that each test takes only the helpers that it calls.
$(BUILD)/libtestsupport.a: $(call objects_of,$(call sources_in,tests/support))
	@rm -f $@
	$(call say,AR,$@)$(AR) qcs $@ $^

$(UNIT_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libtestsupport.a $(BUILD)/libndhex.a
	@mkdir -p $(@D)
	$(call say,LINK,$@)$(LINK) $^ -lcmocka $(LINK_LIB) $(LINK_$*) -o $@

.PHONY: test test-unit test-e2e test-install $(UNIT_RUNS)
test: test-unit test-e2e ## run the unit tests and the end-to-end tests
test-unit: $(UNIT_RUNS)

$(UNIT_RUNS): run-%: $(BUILD)/%
	@$<

pytest = NDHEX_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m pytest -c tests/pytest.ini $1 $(PYTEST)

test-e2e: $(PROGRAMS)
	@$(call pytest,-n auto --maxprocesses 4 tests/e2e)

test-install: all ## test the installed library, the examples and the packages
	@$(call pytest,tests/install)

.PHONY: demo
demo: $(BUILD)/ndhex ## play a 3D game between engines, check ten million fills, draw the game
	@rm -f $(BUILD)/demo.txt
	$< play --preset trio --seats engine,engine,engine --time 0.1 --plain --save $(BUILD)/demo.txt
	$< fill --size 5x5x5 --fills 10000000
	$< draw $(BUILD)/demo.txt -o $(BUILD)/demo.png
