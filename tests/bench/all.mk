.PHONY: bench-commands bench-all
bench-commands: $(BUILD)/ndhex ## time large fills, a long walk, a sweep, and a second thread
	@$(PYTHON) -B tests/bench/commands.py $<

# One after another, so that none disturbs the next.
bench-all: ## measure every time that the manual gives; PEER=command adds MoHex's solver
	+@for goal in bench bench-commands bench-solve bench-prove bench-draw; do \
	    echo "== make $$goal"; $(MAKE) $$goal || exit; done
