# Compiling and linking. Each compiler and set of flags has a folder of its own under build/, laid
# out like an installed prefix, and build/snakebench links to the program that was built last.
CFLAGS ?= -O2
# The C++ compiler beside CC. Only a file's own name changes: /opt/clang-18/bin/clang, or gcc-14.
cxx_name = $(if $(findstring clang,$(1)),$(subst clang,clang++,$(1)),$(patsubst cc,c++,$(subst gcc,g++,$(1))))
cxx_beside = $(if $(filter -%,$(1)),$(1),$(patsubst %$(notdir $(1)),%,$(1))$(call cxx_name,$(notdir $(1))))
ifeq ($(origin CXX),default)
CXX := $(foreach word,$(CC),$(call cxx_beside,$(word)))
ifeq ($(filter-out $(CC),$(shell $(CXX) --version >/dev/null 2>&1 && echo $(CXX))),)
$(if $(filter cc clang,$(CC)),,$(warning Found no C++ compiler beside $(CC), so c++ is used; CXX= chooses another))
CXX := c++
endif
endif
OBJCOPY ?= objcopy

COMPILER := $(shell $(CC) --version 2>/dev/null | head -n 1)
X86_64 := $(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null))
BENCHMARK_FLAGS := $(shell pkg-config --cflags benchmark 2>/dev/null)
BENCHMARK_LIBS := $(shell pkg-config --libs benchmark 2>/dev/null || echo -lbenchmark)
SETTINGS := $(COMPILER) $(CC) $(CXX) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(BENCHMARK_LIBS)
KEY := $(shell echo '$(subst ',,$(SETTINGS))' | cksum)
OUT := build/$(notdir $(lastword $(CC)))-$(firstword $(KEY))

# What every timed solver gets, the user's too. gcc must not fold the control variant into editorial,
# and valgrind 3.19 dies on clang's DWARF 5.
GCC_FLAGS := -fno-ipa-icf
DEBUG_FLAGS := -gdwarf-4
DWARF_FLAGS := $(if $(filter -g%,$(CFLAGS)),$(DEBUG_FLAGS))
SOLVER_FLAGS := $(CFLAGS) $(if $(findstring clang,$(COMPILER)),,$(GCC_FLAGS)) $(DWARF_FLAGS)
# A file named *_SET.c gets its instruction set and no later one, whatever CFLAGS allows.
PORTABLE_FLAGS := $(if $(X86_64),-mno-avx)
AVX2_FLAGS := -mavx2 -mbmi -mbmi2 -mpopcnt -mno-avx512f
AVX512_FLAGS := -mbmi -mbmi2 -mpopcnt -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vbmi2
set_flags = $(if $(filter %_portable.c,$(1)),$(PORTABLE_FLAGS)) \
    $(if $(filter %_avx2.c,$(1)),$(AVX2_FLAGS)) $(if $(filter %_avx512.c,$(1)),$(AVX512_FLAGS))
SANITIZER_FLAGS := -O1 -gdwarf-4 -g1 -fsanitize=address -fno-omit-frame-pointer -U_FORTIFY_SOURCE
WARNINGS := -Wall -Wextra -Wconversion -Wshadow
LANGUAGE_FLAGS := -std=c11 -D_GNU_SOURCE
C_FLAGS := $(LANGUAGE_FLAGS) -I. $(CPPFLAGS)
C_WARNINGS := $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes
CXX_FLAGS := -std=c++17 -I. $(CPPFLAGS) $(BENCHMARK_FLAGS)

# Line tables, for `explain`. They change no instruction.
C_FLAGS += $(DEBUG_FLAGS) -g1 -fdebug-prefix-map="$$PWD"=.
# A contender's program starts in its adapter, and binds its symbols then, so that no timed call pays
# for it. The runner's own libraries are for the loader to find: another compiler's linker may not.
LINK_FLAGS := -Wl,--wrap=main,-z,now,--allow-shlib-undefined
SUPPORT := $(OUT)/lib/snakebench
# The built-in variants as a program. A run links their objects again, behind paddings.
VARIANTS := $(SUPPORT)/variants
# These two go into programs of any compiler and flags, so they get none of the user's.
RUNNER := $(SUPPORT)/runner.so
HEAP_METER := $(SUPPORT)/heap-meter.so
RUNNER_FLAGS := -O2 -fPIC -fvisibility=hidden
PADDINGS := $(foreach bytes,$(shell seq 16 16 240; seq 0 256 3840),$(SUPPORT)/padding-$(bytes).o)
PROGRAM_LIBS := -lgsl -lgslcblas -lcsv -ljansson -lcmark-gfm-extensions -lcmark-gfm -lm

sources = $(filter-out $(if $(X86_64),,%_avx2.c %_avx512.c),$(sort $(wildcard $(1))))
objects = $(patsubst %,$(OUT)/%.o,$(basename $(1)))
SOLVER_SOURCES := $(call sources,common/*.c solvers/*.c solvers/*/*.c solvers/*/*/*.c)
GEN_SOURCES := $(call sources,gen/*.c gen/*/*.c)
# The runner and the adapters go into the contenders' programs, not into snakebench.
ADAPTERS := bench/harness/runner/adapter.h $(wildcard bench/*/adapters/*.* bench/harness/*/adapters/*.*)
RUNNER_SOURCES := $(filter-out %/heap_meter.cpp,$(call sources,bench/harness/runner/*.c bench/harness/runner/*.cpp))
BENCH_SOURCES := $(filter-out bench/harness/runner/%,$(call sources,bench/*/*.c bench/harness/*/*.c)) \
    bench/harness/runner/events.c
runner_objects = $(patsubst %,$(OUT)/runner/%.o,$(basename $(notdir $(1))))
SOURCES := $(SOLVER_SOURCES) $(GEN_SOURCES) $(BENCH_SOURCES)
PROGRAM := $(OUT)/bin/snakebench
COMMIT := $(shell cat COMMIT 2>/dev/null || git describe --always --dirty 2>/dev/null || echo unknown)

CODE = $(sort $(shell find common solvers gen bench include -name '*.[ch]' -o -name '*.[ch]pp' -o -name '*.def') \
    $(ADAPTERS))
BUILD_ID = $(shell echo '$(KEY)' | cat - $(CODE) | sha256sum | cut -c -16)
SAY := $(if $(findstring s,$(firstword -$(MAKEFLAGS))),:,echo)

.PHONY: all program FORCE
all: program ## Build build/snakebench and the library; installs nothing
program: $(PROGRAM)
	@ln -sfn $(PROGRAM:build/%=%) build/snakebench

$(PROGRAM): $(call objects,$(SOURCES)) | $(OUT)/include $(OUT)/share/snakebench/adapters $(VARIANTS) $(VARIANTS)-sanitized $(HEAP_METER) $(PADDINGS)
	@mkdir -p $(@D)
	$(CXX) $(CFLAGS) $(LDFLAGS) $^ $(PROGRAM_LIBS) -o $@

$(VARIANTS): $(call objects,$(SOLVER_SOURCES) bench/puzzles/adapters/variants.c) | $(RUNNER)
	@rm -rf $(@D)/objects && mkdir -p $(@D)/objects
	@$(foreach object,$^,cp $(object) $(@D)/objects/$(subst /,-,$(object:$(OUT)/%=%)) &&) true
	@$(CC) $(CFLAGS) $(LDFLAGS) $(LINK_FLAGS) $^ -L$(@D) -l:runner.so -Wl,-rpath,'$$ORIGIN' -o $@

# The same under AddressSanitizer. If the compiler has none, the file is empty and `verify` says so.
$(VARIANTS)-sanitized: $(call objects,$(addprefix sanitized/,$(SOLVER_SOURCES) bench/puzzles/adapters/variants.c)) | $(RUNNER)
	@$(CC) $(CFLAGS) $(SANITIZER_FLAGS) $(LDFLAGS) $(LINK_FLAGS) -no-pie $^ -L$(@D) -l:runner.so \
	    -Wl,-rpath,'$$ORIGIN' -o $@ 2>/dev/null || : >$@

$(OUT)/sanitized/%.o: %.c mk/build.mk
	@mkdir -p $(@D)
	@$(SAY) '$(CC) -fsanitize=address $<'
	@$(CC) $(C_FLAGS) -Ibench/harness/runner -w $(SOLVER_FLAGS) $(SANITIZER_FLAGS) $(call set_flags,$<) \
	    -MMD -MP -c $< -o $@ 2>/dev/null || : >$@

$(RUNNER): $(call runner_objects,$(RUNNER_SOURCES))
$(RUNNER): LIBS := $(BENCHMARK_LIBS) -pthread
$(HEAP_METER): $(call runner_objects,heap_meter.cpp)
$(RUNNER) $(HEAP_METER):
	@mkdir -p $(@D)
	@$(CXX) $(LDFLAGS) -shared -Wl,-z,now $^ $(LIBS) -o $@

$(PADDINGS): $(SUPPORT)/padding-%.o: bench/harness/runner/padding.S
	@mkdir -p $(@D)
	@$(CC) -DPADDING=$* -c $< -o $@

# The files that the program reads at run time.
$(OUT)/include:
	@mkdir -p $(OUT)/share/snakebench
	@ln -sfn ../../../../plots ../../../../common ../../../../solvers $(OUT)/share/snakebench/
	@ln -sfn ../../include $@

$(OUT)/share/snakebench/adapters: $(ADAPTERS)
	@rm -rf $@ && mkdir -p $@ && cp $^ $@

$(OUT)/bench/puzzles/adapters/%.o: C_FLAGS += -Ibench/harness/runner

$(OUT)/%.o: %.c mk/build.mk
	@mkdir -p $(@D)
	@$(SAY) '$(CC) $<'
	@$(CC) $(C_FLAGS) $(C_WARNINGS) $(SOLVER_FLAGS) $(call set_flags,$<) \
	    -I$(OUT) -MMD -MP -c $< -o $@

$(OUT)/runner/%.o: bench/harness/runner/%.c mk/build.mk
	@mkdir -p $(@D)
	@$(SAY) '$(CC) $<'
	@$(CC) $(C_FLAGS) $(C_WARNINGS) $(RUNNER_FLAGS) -MMD -MP -c $< -o $@

$(OUT)/runner/%.o: bench/harness/runner/%.cpp mk/build.mk
	@mkdir -p $(@D)
	@$(SAY) '$(CXX) $<'
	@$(CXX) $(CXX_FLAGS) $(WARNINGS) $(RUNNER_FLAGS) -MMD -MP -c $< -o $@

c_string = "$(subst ",\",$(subst \,\\,$(strip $(1))))"
define BUILD_CONFIG
#define BUILD_VERSION $(call c_string,$(VERSION))
#define BUILD_COMMIT $(call c_string,$(COMMIT))
#define BUILD_ID $(call c_string,$(BUILD_ID))
#define BUILD_COMPILER $(call c_string,$(COMPILER))
#define BUILD_CC $(call c_string,$(CC))
#define BUILD_CXX $(call c_string,$(CXX))
#define BUILD_FLAGS $(call c_string,$(SOLVER_FLAGS))
#define BUILD_LINK_FLAGS $(call c_string,$(LINK_FLAGS))
#define BUILD_LANGUAGE_FLAGS $(call c_string,$(LANGUAGE_FLAGS))
#define BUILD_GCC_FLAGS $(call c_string,$(GCC_FLAGS))
#define BUILD_DEBUG_FLAGS $(call c_string,$(DEBUG_FLAGS))
#define BUILD_SANITIZER_FLAGS $(call c_string,$(SANITIZER_FLAGS))
#define BUILD_PORTABLE_FLAGS $(call c_string,$(PORTABLE_FLAGS))
#define BUILD_AVX2_FLAGS $(if $(X86_64),$(call c_string,$(AVX2_FLAGS)),NULL)
#define BUILD_AVX512_FLAGS $(if $(X86_64),$(call c_string,$(AVX512_FLAGS)),NULL)
#define BUILD_BENCHMARK $(call c_string,$(shell pkg-config --modversion benchmark 2>/dev/null))
endef

# Replaced only when its text changes, so that an unchanged build stays up to date.
$(OUT)/bench/harness/support/build.o: $(OUT)/build_config.h
$(OUT)/build_config.h: export TEXT = $(BUILD_CONFIG)
$(OUT)/build_config.h: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$TEXT" | cmp -s - $@ || printf '%s\n' "$$TEXT" > $@

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
