# Tests. Each tests/*/test_*.c is a cmocka program, and each tests/cli/test_*.sh a shell script.
# A sanitizer's report needs only line tables, and full debug information doubles the build's time.
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
TEST_SOURCES := $(call sources,tests/*/test_*.c)
TEST_SUPPORT := $(call sources,tests/support/*.c)
TEST_PROGRAMS := $(patsubst %.c,$(OUT)/%,$(TEST_SOURCES))
.SECONDARY: $(call objects,$(TEST_SOURCES) $(TEST_SUPPORT))

.PHONY: test test-programs
test: ## Run all tests, also under ASan and UBSan; ONLY=word picks tests by name
	@$(NEED) study test
	@$(MAKE) -s $(JOBS) all test-programs LINK=build/plain
	@$(MAKE) -s $(JOBS) test-programs LINK=build/sanitized CFLAGS='$(SANITIZE)'
	@sh tests/run.sh '$(ONLY)'

test-programs: $(PROGRAM) $(TEST_PROGRAMS)
	@ln -sfn $(OUT:build/%=%) $(LINK)

# In the sanitized build the variants have AddressSanitizer already, so they are compiled only once.
ifeq ($(CFLAGS),$(SANITIZE))
$(call objects,$(addprefix sanitized/,$(SOLVER_SOURCES))): $(OUT)/sanitized/%.o: $(OUT)/%.o
	@mkdir -p $(@D) && cp $< $@
endif

$(OUT)/tests/%.o: C_WARNINGS := -Wall -Wextra -Wno-missing-field-initializers
$(OUT)/internal.a: $(call objects,$(filter-out bench/cli/main.c,$(SOURCES)) $(TEST_SUPPORT) bench/harness/runner/stopwatch.c)
	@rm -f $@
	@$(AR) qcs $@ $^

# tests/support/heap_meter.c stands between the solvers and these functions.
WRAP_FLAGS := $(foreach name,malloc calloc realloc free,-Wl,--wrap=$(name)) -Wl,-u,__wrap_malloc
$(TEST_PROGRAMS): %: %.o $(OUT)/internal.a
	$(CXX) $(CFLAGS) $(LDFLAGS) $^ $(WRAP_FLAGS) -lcmocka $(PROGRAM_LIBS) -o $@
