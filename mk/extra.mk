# Checks that need tools of their own, and so stand outside `make test`.
FUZZ_SECONDS ?= 60
LIBRARY_OBJECTS := $(call objects,$(SOLVER_SOURCES) $(GEN_SOURCES))
NEWER_BENCHMARK := $(CURDIR)/build/benchmark-1.9

.PHONY: check-instrument test-aarch64 test-benchmark-1.9 fuzz run-portable run-fuzzer run-pipeline
test-aarch64: ## Cross-compile the solvers and check them under qemu
	@$(NEED) aarch64
	@$(MAKE) -s $(JOBS) run-portable CC=aarch64-linux-gnu-gcc LDFLAGS=-static

check-instrument: ready ## Hold real timings to what docs/method.md claims; CHECK= picks one check
	@$(NEED) instrument
	@$(MAKE) -s $(JOBS) $(OUT)/plain_solver && ln -sfn $(OUT:build/%=%)/plain_solver build/
	@sh tests/extra/instrument.sh '$(CHECK)'

$(call objects,tests/extra/plain_solver.c tests/extra/plain_program.c): C_FLAGS += -Iinclude
$(OUT)/plain_solver: $(call objects,tests/extra/plain_solver.c tests/extra/plain_program.c) $(LIBRARY_OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

run-portable: $(OUT)/tests/extra/portable.o $(OUT)/tests/support/golden.o $(LIBRARY_OBJECTS)
	$(CC) $(LDFLAGS) $^ -o $(OUT)/portable
	qemu-aarch64 $(OUT)/portable

fuzz: ## Fuzz the board reader for FUZZ_SECONDS= (default 60)
	@$(NEED) fuzz
	@$(MAKE) -s $(JOBS) run-fuzzer CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'

run-fuzzer: $(OUT)/tests/extra/fuzz_board_reader.o $(LIBRARY_OBJECTS)
	$(CC) $(SANITIZE) -fsanitize=fuzzer $^ -o $(OUT)/fuzzer
	mkdir -p $(OUT)/corpus
	$(OUT)/fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=512 -artifact_prefix=$(OUT)/ \
	    $(OUT)/corpus docs/examples/boards

test-benchmark-1.9: ## Run the pipeline test on Google Benchmark 1.9; needs micromamba
	@$(NEED) study test
	@[ -d "$(NEWER_BENCHMARK)" ] || \
	    micromamba create -q -y -p "$(NEWER_BENCHMARK)" -c conda-forge 'benchmark=1.9'
	@PKG_CONFIG_PATH="$(NEWER_BENCHMARK)/lib/pkgconfig" $(MAKE) -s $(JOBS) run-pipeline \
	    LDFLAGS="-Wl,-rpath,$(NEWER_BENCHMARK)/lib"

run-pipeline: $(PROGRAM)
	@ln -sfn $(OUT:build/%=%) build/newer-benchmark
	@echo "Google Benchmark $$(pkg-config --modversion benchmark)"
	@sh tests/run.sh test_pipeline newer-benchmark

.PHONY: slow-boards time-library test-size-limit
$(OUT)/slow_boards $(OUT)/library_speed $(OUT)/size_limit: $(OUT)/%: $(OUT)/tests/extra/%.o $(LIBRARY_OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -ldl -o $@

slow-boards: $(OUT)/slow_boards ## Search for boards on which tuned is slow; SEED=, CLIMBS=, BACKEND=
	@cd build && ../$< $(or $(SEED),1) $(or $(CLIMBS),32) $(BACKEND)

time-library: $(OUT)/library_speed ## Time the library's calls; OLD= is another libsnakebench.so
	@$(MAKE) -s $(OUT)/lib/$(SONAME)
	@$< $(or $(SIZE),1000) $(OUT)/lib/$(SONAME) $(if $(OLD),"$(abspath $(OLD))")

test-size-limit: $(OUT)/size_limit ## Check ladders at n=32768; takes 7 GB of memory
	@$<
