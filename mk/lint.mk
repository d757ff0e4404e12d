# Static checks. Solutions under docs/ and tests/solutions/ are written as for LeetCode, without
# includes, so they are checked through the adapter that compiles them.
FORMATTED := $(shell find solvers gen bench tests docs -name '*.c' -o -name '*.h' -o -name '*.[ch]pp')
SCRIPTS := .ci/run $(wildcard mk/*.sh tests/*.sh tests/*/*.sh)
LINTED := $(SOURCES) $(TEST_SOURCES) $(TEST_SUPPORT)

lint_flags = $(if $(filter %.cpp,$(1)),$(CXX_FLAGS) $(WARNINGS),$(C_FLAGS) $(C_WARNINGS)) \
    $(if $(filter %_avx2.c,$(1)),$(AVX2_FLAGS)) -I$(OUT)

.PHONY: lint format lint-text
lint: ## Check format, clang-tidy, shellcheck and strict compiler warnings
	@$(NEED) study test lint
	@$(MAKE) -s -k $(JOBS) lint-text $(addprefix lint/,$(LINTED))

format: ## Format the C and C++ files
	@clang-format -i $(FORMATTED)

lint-text:
	clang-format --dry-run --Werror $(FORMATTED)
	shellcheck -x $(SCRIPTS)

lint/%: $(OUT)/build_config.h
	$(if $(filter tests/%,$*),,$(if $(filter %.cpp,$*),$(CXX),$(CC)) $(call lint_flags,$*) \
	    -Werror -fsyntax-only $*)
	report=$$(clang-tidy --quiet $* -- $(call lint_flags,$*) -w 2>&1) || { echo "$$report"; false; }
