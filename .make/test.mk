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

.PHONY: test test-unit test-e2e sanitize $(UNIT_RUNS)
test: test-unit test-e2e ## run the unit tests and the end-to-end tests
test-unit: $(UNIT_RUNS)

$(UNIT_RUNS): run-%: $(BUILD)/%
	@$<

test-e2e: $(PROGRAMS)
	@NDHEX_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m pytest -c tests/pytest.ini tests/e2e $(PYTEST)

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
SANITIZED := BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)'
sanitize: ## run the tests under ASan and UBSan
	+@NDHEX_SANITIZED=1 LSAN_OPTIONS=suppressions=$(CURDIR)/tests/leaks.supp:print_suppressions=0 \
	    $(MAKE) $(SANITIZED) $(or $(GOAL),test)
