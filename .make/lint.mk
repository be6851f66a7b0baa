# The linters and the type check. ONLY=path limits them to the files under that path.

LINTED := $(or $(ONLY),$(wildcard base geometry core render cli python examples tests docs .make .ci))
C_FILES = $(sort $(shell find $(LINTED) -name '*.[ch]' -o -name '*.cpp'))
C_SOURCES = $(filter %.c %.cpp,$(C_FILES))
PYTHON_FILES = $(sort $(shell find $(LINTED) -name '*.py'))
TYPED_PYTHON = $(filter-out tests/e2e/% tests/install/% tests/browser/% tests/python/% tests/trainer/%,$(PYTHON_FILES))
SHELL_FILES = $(shell grep -rlE --exclude='*.md' '^.!/(usr/)?bin/(env )?(ba)?sh' $(LINTED))

.PHONY: lint lint-format lint-scripts typecheck format
lint: lint-format lint-scripts $(addprefix tidy/,$(C_SOURCES)) ## run the linters

lint-format:
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))

lint-scripts:
	$(if $(PYTHON_FILES),@$(PYTHON) -m flake8 --max-line-length 100 $(PYTHON_FILES))
	$(if $(SHELL_FILES),@shellcheck $(SHELL_FILES))

tidy/%.c: %.c $(BUILD)/gen/commands.inc FORCE
	$(call say,TIDY,$<)clang-tidy --quiet $< -- $(call source_flags,$<) -fno-caret-diagnostics

tidy/%.cpp: %.cpp FORCE
	$(call say,TIDY,$<)clang-tidy --quiet $< -- -I. -fno-caret-diagnostics

typecheck: $(addprefix types/,$(C_SOURCES)) ## compile with gcc and clang, warnings as errors
	$(if $(TYPED_PYTHON),@$(PYTHON) -m mypy --strict --ignore-missing-imports --config-file .make/mypy.ini \
	    --cache-dir $(BUILD)/mypy $(TYPED_PYTHON))

types/%.c: %.c $(BUILD)/gen/commands.inc FORCE
	@gcc $(call source_flags,$<) $(WARNINGS) -Werror -fsyntax-only $<
	@clang $(call source_flags,$<) $(WARNINGS) -Werror -fsyntax-only $<

types/%.cpp: %.cpp FORCE
	@gcc -x c++ -I. $(CXX_WARNINGS) -Werror -fsyntax-only $<
	@clang -x c++ -I. $(CXX_WARNINGS) -Werror -fsyntax-only $<

format: ## format the C sources in place
	@clang-format -i $(C_FILES)
