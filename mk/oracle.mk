# Compares the MathML with KaTeX's and Pandoc's. $KATEX is the path of katex.js, if not Debian's.
# Then compares a paper's numbers with pdflatex's, and has LaTeX draw a picture. Then judges
# statements whose values come from PARI/GP.
#   make test-oracle

.PHONY: test-oracle
test-oracle: $(BUILD)/surely | deps-oracle
	python3 tests/oracle/compare.py $(BUILD)/surely
	python3 tests/oracle/papers.py $(BUILD)/surely
	python3 -B tests/oracle/statements.py $(BUILD)/surely
