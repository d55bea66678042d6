# Debian 12 has FLINT 2.9, and most other systems have FLINT 3, whose headers and libraries differ.
#   make test-flint3     the tests of algebra and of formulas, against conda-forge's FLINT

.PHONY: test-flint3
test-flint3:
	@flint=$$(tools/conda-tool.sh --library libflint) && \
		$(MAKE) BUILD=$(BUILD)/flint3 CFLAGS=-O1 CPPFLAGS="-isystem $$flint/include" \
		LDFLAGS="-L$$flint/lib -Wl,-rpath,$$flint/lib" test ONLY='engine/algebra engine/lang gen/check'
