#include "bench/harness/plan/user_files.h"

#include "bench/harness/plan/builds.h"
#include "bench/harness/store/run.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

static bool check_regular(const char *path, struct error *error) {
    return !file_is_special(path) ||
           failure(error, ERROR_INPUT, "%s must be a regular file, as the run keeps a copy", path);
}

static bool is_spelled(const struct user_file *file, const char *folder) {
    const char *spelling = text_format("%s/", folder);
    bool spelled = strstr(file->text.data, spelling);
    FOR_EACH (header, file->headers)
        spelled = spelled || strstr(header->text.data, spelling);
    return spelled && plan_name_is_valid(folder);
}

/* Returns the folder as the run stores it. A name that no source mentions cannot matter to the
 * compiler, and may be private, so it is replaced by a number. */
static const char *place_of(const struct user_file *file, const char *folder,
                            struct names *numbered) {
    const struct names parts = names_split(path_absolute(folder), "/");
    const char *place = ".";
    FOR_EACH (part, parts) {
        size_t number = 0;
        while (number < numbered->count && strcmp(numbered->items[number], *part) != 0)
            number++;
        names_add(numbered, *part);
        place = path_join(place, is_spelled(file, *part) ? *part : text_format("_%zu", number));
    }
    return place;
}

/* A run stores where the headers lay relative to each other, so that every #include finds the same
 * file again. `file->copy` must be set. */
static void place_headers(struct user_file *file) {
    struct names numbered = {0};
    file->folders = file->link_places = (struct names){0};
    names_append(&file->link_places, file->link);
    if (file->headers.count == 0)
        return;
    PUSH(file->folders, place_of(file, path_folder(file->path), &numbered));
    FOR_EACH (folder, file->includes)
        PUSH(file->folders, place_of(file, *folder, &numbered));
    FOR_EACH_MUTABLE (header, file->headers) {
        header->copy =
            text_format("%s-header-%td.h", path_stem(file->copy), header - file->headers.items + 1);
        header->digest = file_text_digest(&header->text);
        header->place = path_join(place_of(file, path_folder(header->path), &numbered),
                                  path_name(header->path));
        FOR_EACH_MUTABLE (word, file->link_places)
            *word = strcmp(path_absolute(*word), path_absolute(header->path)) == 0 ? header->place
                                                                                   : *word;
    }
}

static bool check_storable(struct user_file file, struct error *error) {
    bool ok = true;
    place_headers(&file);
    FOR_EACH (header, file.headers)
        ok = ok &&
             plan_check_storable(header->place, text_format("%s: the name", header->path), error);
    FOR_EACH (word, file.link_places)
        ok = ok && plan_check_storable(*word, "--link", error);
    return ok;
}

static bool gather_solutions(const struct request *request, const struct toolchain *toolchain,
                             struct solutions *solutions, struct error *error) {
    FOR_EACH (path, request->solutions)
        if (!(request->is_class && file_is_folder(*path)) && !check_regular(*path, error))
            return false;
    if (request->suite->solutions &&
        !request->suite->solutions->gather(request, toolchain, solutions, error))
        return false;
    FOR_EACH_MUTABLE (solution, *solutions) {
        if (solution->complaint && !request->is_class)
            return failure(error, ERROR_INPUT, "%s", solution->complaint);
        solution->file.copy = text_format("solver-%td%s", solution - solutions->items + 1,
                                          path_extension(solution->file.path));
        if (solution->status != STATUS_RIGHT || check_storable(solution->file, error))
            continue;
        if (!request->is_class)
            return false;
        solution->status = STATUS_REFUSED;
        solution->complaint = text_format("%s", error->message);
        solution->cause = "the name of each header must be UTF-8 without control characters";
    }
    return true;
}

/* The problems that the request leaves open, with NULL after the last. */
static const struct problem **candidates_of(const struct request *request,
                                            const struct solutions *solutions) {
    VECTOR(const struct problem *) candidates = {0};
    FOR_EACH (problem, request->suite->problems) {
        bool any_solved = false, solved = false;
        FOR_EACH (solution, *solutions) {
            any_solved |= solution->status == STATUS_RIGHT;
            solved |= solution->status == STATUS_RIGHT && solution->problem == problem;
        }
        if ((solved || !any_solved) && request_allows(request, problem))
            PUSH(candidates, problem);
    }
    PUSH(candidates, NULL);
    return candidates.items;
}

static bool gather_inputs(const struct request *request, struct plan *plan, struct error *error) {
    struct names taken = {0};
    FOR_EACH (problem, request->suite->problems)
        FOR_EACH (family, problem->families)
            PUSH(taken, family->name);
    FOR_EACH (path, request->input_files) {
        struct input_file inputs = {
            .file.path = *path,
            .file.copy = text_format("%ss-%zu.txt", request->suite->problems.items->terms.input,
                                     plan->solutions.count + plan->input_files.count + 1),
            .name = names_claim(&taken, path_stem(*path), path_extension(*path))};
        if (!plan_check_storable(path_name(*path), text_format("%s: the name", *path), error) ||
            !check_regular(*path, error) || !file_read(*path, &inputs.file.text, error) ||
            !request->suite->read_inputs(&inputs, candidates_of(request, &plan->solutions), error))
            return false;
        PUSH(plan->input_files, inputs);
    }
    return true;
}

bool user_files_gather(const struct request *request, const struct toolchain *toolchain,
                       struct plan *plan, struct error *error) {
    bool ok = gather_solutions(request, toolchain, &plan->solutions, error) &&
              gather_inputs(request, plan, error);
    FOR_EACH (problem, request->suite->problems)
        ok = ok && (!problem->file || check_storable(*problem->file, error));
    return ok;
}

void user_files_list(const struct suite *suite, struct plan *plan) {
    FOR_EACH (solution, plan->solutions)
        if (solution->status == STATUS_RIGHT)
            PUSH(plan->files, solution->file);
    FOR_EACH (inputs, plan->input_files)
        PUSH(plan->files, inputs->file);
    FOR_EACH (problem, suite->problems)
        if (problem->file)
            PUSH(plan->files, *problem->file);
    FOR_EACH_MUTABLE (file, plan->files) {
        file->digest = file_text_digest(&file->text);
        place_headers(file);
    }
}

struct roster user_files_roster(const struct plan *plan) {
    struct roster roster = {0};
    FOR_EACH (each, plan->solutions)
        PUSH(roster, (struct roster_row){each->problem ? each->problem->name : "", each->name,
                                         each->label, each->status, each->cause});
    return roster;
}

static bool save_copy(const char *folder, const char *copy, const struct file_text *text,
                      struct error *error) {
    return folder_create(run_input_path(folder, ""), error) &&
           file_write(run_input_path(folder, copy), text->data, text->length, error);
}

bool user_files_save(const struct user_files *files, const char *folder, struct error *error) {
    bool ok = true;
    FOR_EACH (file, *files) {
        ok = ok && save_copy(folder, file->copy, &file->text, error);
        FOR_EACH (header, file->headers)
            ok = ok && save_copy(folder, header->copy, &header->text, error);
    }
    return ok;
}

static bool read_copy(const char *path, const char *digest, struct file_text *text,
                      struct error *error) {
    return file_read(path, text, error) &&
           (strcmp(file_text_digest(text), digest) == 0 ||
            failure(error, ERROR_INPUT,
                    "%s has changed since the run began; put it back, or start a new run", path));
}

bool user_files_load(struct user_files *files, const char *folder, struct error *error) {
    bool ok = true;
    FOR_EACH_MUTABLE (file, *files) {
        FOR_EACH_MUTABLE (header, file->headers)
            ok = ok && read_copy(run_input_path(folder, header->copy), header->digest,
                                 &header->text, error);
        file->path = run_input_path(folder, file->copy);
        ok = ok && read_copy(file->path, file->digest, &file->text, error);
    }
    return ok;
}

bool headers_restore(struct user_file *file, struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    const char *root = text_format("%s/headers-of-%s", scratch, file->copy);
    FOR_EACH (place, file->folders) {
        const char *folder = path_join(root, *place);
        if (!folder_create(folder, error))
            return false;
        if (place == file->folders.items)
            file->path = path_join(folder, file->copy);
        else
            PUSH(file->includes, folder);
    }
    names_append(&file->link, file->link_places);
    FOR_EACH_MUTABLE (header, file->headers) {
        header->path = path_join(root, header->place);
        FOR_EACH_MUTABLE (word, file->link)
            *word = strcmp(*word, header->place) == 0 ? header->path : *word;
        if (!folder_create(path_folder(header->path), error) ||
            !file_write(header->path, header->text.data, header->text.length, error))
            return false;
    }
    return !file->folders.count ||
           file_write(file->path, file->text.data, file->text.length, error);
}

static bool restore(const struct suite *suite, struct plan *plan, const struct user_file *file,
                    struct error *error) {
    FOR_EACH (variant, plan->variants)
        if (plan_file(plan, variant->file) == file) {
            struct solution solution = {*file, .name = variant->name, .runtime = variant->runtime,
                                        .problem = suite_find(suite, variant->problem, error)};
            const bool ok = solution.problem && headers_restore(&solution.file, error);
            PUSH(plan->solutions, solution);
            return ok;
        }
    FOR_EACH (workload, plan->workloads)
        if (plan_file(plan, workload->file) == file) {
            struct input_file inputs = {*file, .name = workload->family};
            const struct problem *const candidates[] = {suite_find(suite, workload->problem, error),
                                                        NULL};
            const bool ok = candidates[0] && suite->read_inputs(&inputs, candidates, error);
            PUSH(plan->input_files, inputs);
            return ok;
        }
    return true;
}

bool user_files_restore(const struct suite *suite, struct plan *plan, struct error *error) {
    struct toolchain toolchain;
    FOR_EACH (file, plan->files)
        if (!restore(suite, plan, file, error))
            return false;
    return !suite->solutions ||
           (plan_toolchain(plan, &toolchain, error) &&
            suite->solutions->examine(suite, &plan->solutions, &toolchain, error));
}
