.PHONY: test-latex
test-latex: $(BUILD)/ndhex ## set the gallery's five figures as TikZ on one page of LaTeX
	@$(PYTHON) -B -m tests.latex.figures $(BUILD)
