# Static checks. Example and test solutions are written as for LeetCode, without includes,
# so each is checked together with the adapter that goes in front of it.
FORMATTED := $(filter-out tests/runs/%, \
    $(shell find common solvers gen bench include tests docs -name '*.c' -o -name '*.h' -o -name '*.[ch]pp'))
SCRIPTS := .ci/run $(wildcard mk/*.sh tests/*.sh tests/*/*.sh)
SOLUTIONS := $(wildcard docs/examples/my_*.c docs/examples/my_*.cpp tests/solutions/*)
LINTED := $(sort $(SOURCES) $(filter %.c,$(ADAPTERS)) $(wildcard bench/harness/runner/*.c*)) $(TEST_SOURCES) $(TEST_SUPPORT) $(wildcard tests/extra/*.c) docs/examples/library.c \
    $(SOLUTIONS)

# How many states the analyzer may explore from one function. Loops use up any number, and clang's
# own, 225000, takes three times as long.
LINT_STATES ?= 75000
TIDY_FLAGS := -w -Xclang -analyzer-config -Xclang max-nodes=$(LINT_STATES)

lint_flags = $(if $(filter %.cpp,$(1)),$(CXX_FLAGS) $(WARNINGS),$(C_FLAGS) $(C_WARNINGS)) \
    $(if $(filter %.c,$(filter $(SOLUTIONS),$(1))),-include bench/judge/adapters/c.h) \
    $(if $(filter %.cpp,$(filter $(SOLUTIONS),$(1))),-include bench/judge/adapters/cpp.hpp) \
    $(call set_flags,$(1)) -I$(OUT) -Isolvers -Iinclude -Ibench/harness/runner

.PHONY: lint format lint-text
lint: ## Check format, clang-tidy, shellcheck and strict warnings; LINT_STATES= looks deeper
	@$(NEED) study test lint
	@$(MAKE) -s -k $(JOBS) lint-text $(addprefix lint/,$(LINTED))

format: ## Format the C and C++ files
	@clang-format -i $(FORMATTED)

lint-text:
	clang-format --dry-run --Werror $(FORMATTED)
	shellcheck -x $(SCRIPTS)

lint/%: $(OUT)/build_config.h
	$(if $(filter tests/% $(SOLUTIONS),$*),,$(if $(filter %.cpp,$*),$(CXX),$(CC)) $(call lint_flags,$*) \
	    -Werror -fsyntax-only $*)
	report=$$(clang-tidy --quiet $* -- $(call lint_flags,$*) $(TIDY_FLAGS) 2>&1) || { echo "$$report"; false; }
