.PHONY: bench-solve
bench-solve: $(BUILD)/ndhex ## time the solver; PEER=command compares it with MoHex
	@$(PYTHON) -B tests/bench/solve.py $< $(if $(PEER),--peer '$(PEER)') \
	    $(if $(POSITIONS),--positions '$(POSITIONS)') $(addprefix --only ,$(JOBS))
