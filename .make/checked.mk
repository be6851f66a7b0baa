# Builds under clang's sanitisers, each in a folder of its own, and the fuzz targets.
# GOAL=run-tests/... picks one test.

MEMORY_CHECKS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
checked_build = $(MAKE) CC=clang CXX=clang++ BUILD=$(BUILD)/$1 CFLAGS='-O1 -gline-tables-only $2'
export LSAN_OPTIONS ?= suppressions=$(CURDIR)/tests/leaks.supp:print_suppressions=0

.PHONY: sanitize race fuzz fuzz-seeded fuzz-long
sanitize: ## run the tests and a short seeded fuzz under ASan and UBSan
	+@NDHEX_SANITIZED=1 $(call checked_build,sanitize,$(MEMORY_CHECKS)) $(or $(GOAL),test fuzz-seeded)

race: ## run the threaded code under ThreadSanitizer
	+@NDHEX_SANITIZED=1 TSAN_OPTIONS='halt_on_error=1 ignore_noninstrumented_modules=1' \
	    $(call checked_build,race,-fsanitize=thread) $(or $(GOAL),test-e2e PYTEST='-k test_threads')

FUZZ_SECONDS ?= 600
fuzz: ## fuzz each parser for FUZZ_SECONDS; FUZZERS='sgf heat' picks some
	+@$(call checked_build,fuzz,$(MEMORY_CHECKS) -fsanitize=fuzzer-no-link) fuzz-long

FUZZERS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

$(BUILD)/fuzzers/%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(BUILD)/obj/tests/fuzz/round_trip.o \
    $(BUILD)/libcli.a $(BUILD)/libndhex.a
	@mkdir -p $(@D)
	$(call say,LINK,$@)$(LINK) -fsanitize=fuzzer $^ $(LINK_CLI) $(LINK_LIB) -o $@

# A finding is saved beside the corpus, and the end of the log is shown.
run_fuzzer = mkdir -p $(BUILD)/corpus/$* && \
    { $< -artifact_prefix=$(BUILD)/corpus/$*- -close_fd_mask=1 -timeout=30 $1 \
    $(BUILD)/corpus/$* tests/fuzz/seeds/$* 2> $<.log || { tail -n 60 $<.log; false; }; } && \
    echo "  FUZZ   $*: $$(tail -n 1 $<.log)"

fuzz-long: $(FUZZERS:%=fuzz-long/%)
fuzz-long/%: $(BUILD)/fuzzers/% FORCE
	@$(call run_fuzzer,-max_total_time=$(FUZZ_SECONDS) -max_len=1024)

# Mutates the seeds without coverage, so that it can share the tests' build.
fuzz-seeded: $(FUZZERS:%=fuzz-seeded/%)
fuzz-seeded/%: $(BUILD)/fuzzers/% FORCE
	@$(call run_fuzzer,-seed=1 -runs=2000 -keep_seed=1)
