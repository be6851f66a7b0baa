.PHONY: test-latex
test-latex: $(BUILD)/ndhex ## set the gallery's five figures as TikZ on one page of LaTeX
	@PYTHONPATH=docs $(PYTHON) -B tests/latex/figures.py $(BUILD)
