# `make help` lists the targets. The fragments in mk/ hold the rules, one topic each.
VERSION := 1.0.0
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

# Users' names are never expanded by make, so that they stay text; ARGS alone is read as shell words.
# This comes before any $(shell), for which make 4.4 would expand them.
NAMES := PROFILE SOLVER PROBLEM LINK RUN OLD NEW REF
$(foreach name,$(NAMES),$(eval override $(name) := $$(value $(name))))
export $(NAMES)

# For sub-makes: use every core, unless the user chose a number.
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
NEED = sh mk/packages.sh

include mk/build.mk mk/study.mk mk/test.mk mk/extra.mk mk/lint.mk mk/languages.mk mk/install.mk

# A missing package is named before the compiler trips over it.
$(call objects,$(BENCH_SOURCES)) $(call runner_objects,$(RUNNER_SOURCES)): | $(OUT)/has-packages
$(OUT)/has-packages:
	@NO_INSTALL=1 CXX='$(CXX)' CPPFLAGS='$(subst ',,$(CPPFLAGS) $(CFLAGS) $(BENCHMARK_FLAGS))' $(NEED) build
	@mkdir -p $(@D) && touch $@

.PHONY: help clean
clean: ## Remove what was built; results and plots stay
	rm -rf build

help: ## List the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1|/p' Makefile mk/*.mk | sort | \
	    awk -F'|' '{ printf "  make %-20s %s\n", $$1, $$2 }'
	@echo 'CC= and CFLAGS= choose the compiler. NO_INSTALL=1 names missing packages and stops.'
