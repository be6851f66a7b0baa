.PHONY: bench-draw
bench-draw: $(BUILD)/ndhex ## time diagrams of full boards, from start to finished file
	@$(PYTHON) -B tests/bench/draw_speed.py $<
