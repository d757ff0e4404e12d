# Running the study. Users' names reach the shell as environment variables, unexpanded by make, so
# that they stay text. ARGS alone is read as shell words.
$(foreach name,PROFILE SOLVER RUN OLD NEW,$(eval override $(name) := $$(value $(name))))
export PROFILE SOLVER RUN OLD NEW

.PHONY: ready bench plots compare
ready:
	@$(NEED) study
	@echo 'Building' >&2
	@$(MAKE) -s $(JOBS) all >&2

bench: ready ## Run the study, then its report; takes PROFILE=, SOLVER=, RUN= and ARGS=
	@sh mk/study.sh bench $(ARGS)

plots: ready ## Redraw the report of RUN=, else the newest run, else the reference run
	@sh mk/study.sh plots

compare: ready ## Show what changed between the runs OLD= and NEW=
	@sh mk/study.sh compare $(ARGS)
