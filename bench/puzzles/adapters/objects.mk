# Read after the Makefile of any release, so that `ab --ref` gets the solvers as that release
# compiles them. It prints their flags, and then their objects.
.PHONY: solver-objects
solver-objects: $(call objects,$(SOLVER_SOURCES))
	@printf '%s\n' '$(subst ',,$(SOLVER_FLAGS)) ' $^
