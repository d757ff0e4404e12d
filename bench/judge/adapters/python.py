"""The host of a Python solution. bench/judge/runtime.h describes its two commands."""
import array
import functools
import importlib.util
import inspect
import mmap
import numbers
import os
import resource
import struct
import sys
import threading
import traceback
from os import _exit
from pathlib import Path
from time import perf_counter_ns  # bound before a solution can replace it
from typing import Any, Callable, Optional

Board = list[list[int]]
Solve = Callable[[Board], object]

# The judge imports each of these, and all its names. `builtins` takes `pow` back from `math`.
PROVIDED = ("string re datetime collections heapq bisect copy math random statistics itertools "
            "functools operator io sys json builtins typing").split()
SORTED = {"SortedList", "SortedKeyList", "SortedDict", "SortedSet", "sortedcontainers"}
MOST_CALLS = 250_000  # deep: more than a 300 x 300 board has states
STACK_BYTES = 512 << 20  # a call through `cache` takes the machine's stack too
MOST_FRAMES = 8
SCHEDULE = Path("/proc/thread-self/schedstat")


class Complaint(Exception):
    """Its text completes "NAME ..."."""


def find(scope: dict[str, Any], function: str) -> Optional[Solve]:
    for owner in [scope.get("Solution"), *scope.values()]:
        if (isinstance(owner, type) and hasattr(owner, function)
                and not inspect.isabstract(owner)):
            make: Callable[[], object] = owner
            return lambda board: getattr(make(), function)(board)
    return scope.get(function)


def lift_cache_limit() -> None:
    """Python 3.12 and 3.13 cap recursion through C, so there `cache` gets its form in Python."""
    native = sys.modules.pop("_functools")
    sys.modules["_functools"] = type(sys)("_functools")
    scope: dict[str, Any] = {"__name__": "functools"}
    exec(inspect.getsource(functools), scope)
    sys.modules["_functools"] = native
    vars(functools)["_lru_cache_wrapper"] = scope["_lru_cache_wrapper"]


def load(folder: Path, path: str, function: str) -> tuple[Solve, str]:
    """Also gives a line for any later complaint, if the code at the top level did not finish."""
    source = (folder / "solution.py").read_bytes()
    code = compile(source, path, "exec")
    if (3, 12) <= sys.version_info < (3, 14):
        lift_cache_limit()
    sys.path.append(str(folder / "libraries"))
    wants_sorted = any(name.encode() in source for name in SORTED)
    if wants_sorted and importlib.util.find_spec("sortedcontainers"):
        PROVIDED.append("sortedcontainers")
    module = sys.modules["solution"] = type(sys)("solution")
    vars(module).update(__file__=path, xrange=range)
    for name in PROVIDED:
        exec(f"from {name} import *", vars(module))
    vars(module).update({name: importlib.import_module(name) for name in PROVIDED})
    host = os.getpid()  # which a driver must not end
    vars(os)["_exit"] = lambda code: sys.exit(code) if os.getpid() == host else _exit(code)
    note = ""
    try:
        exec(code, vars(module))
    except BaseException as problem:
        # What follows a solution is its driver, which may want input or find a wrong answer.
        if lack(problem) or not find(vars(module), function):
            raise
        note = f"\nAt its top level it {describe(problem, folder, path).splitlines()[0]}."
    solve = find(vars(module), function)
    if not solve:
        raise Complaint(f"has no class with a method {function}, and no such function")
    return solve, note


def lack(problem: BaseException) -> Optional[str]:
    """The missing library that caused this error."""
    if isinstance(problem, NameError) and any(f"'{name}'" in str(problem) for name in SORTED):
        return "sortedcontainers: run `python3 -m pip install sortedcontainers==2.4.0`"
    if isinstance(problem, ModuleNotFoundError) and problem.name in SORTED:
        return lack(NameError(problem))
    return f"a library that is missing: {problem}" if isinstance(problem, ImportError) else None


def describe(problem: BaseException, folder: Path, path: str) -> str:
    """A line that completes "NAME ...", and then the user's own part of the traceback."""
    if isinstance(problem, Complaint):
        return str(problem)
    if lack(problem):
        return f"needs {lack(problem)}"
    frames = [(line, frame.f_code.co_name)
              for frame, line in traceback.walk_tb(problem.__traceback__)
              if frame.f_code.co_filename == path][-MOST_FRAMES:]
    source = (folder / "solution.py").read_bytes().splitlines()
    text = f"raised {type(problem).__name__}"
    if frames:
        text += f" at line {frames[-1][0]}\nTraceback (most recent call last):"
    for line, name in dict.fromkeys(frames):
        text += f'\n  File "{path}", line {line}, in {name}'
        text += f"\n    {source[line - 1].decode(errors='replace').strip()}"
    return text + "\n" + "".join(traceback.format_exception_only(type(problem), problem)).rstrip()


def waited_nanoseconds() -> int:
    """How long this thread has waited for a core, if the kernel reports that."""
    return int(SCHEDULE.read_bytes().split()[1]) if SCHEDULE.exists() else 0


class Exchange:
    def __init__(self, descriptor: int, places: str) -> None:
        self.memory = mmap.mmap(descriptor, 0)
        (self.request, self.answered, self.seconds, self.answers, self.sizes, self.starts,
         self.complaint, self.complaint_size, self.cells) = map(int, places.split(","))

    def board(self, index: int) -> Board:
        size, = struct.unpack_from("i", self.memory, self.sizes + 4 * index)
        start, = struct.unpack_from("Q", self.memory, self.starts + 8 * index)
        first = self.cells + start
        cells = array.array("i", self.memory[first:first + 4 * size * size])
        return [cells[row * size:(row + 1) * size].tolist() for row in range(size)]

    def answer(self, index: int, value: object) -> None:
        if not isinstance(value, numbers.Integral) or isinstance(value, bool):
            raise Complaint(f"returned {value!r:.40}, which is not an integer")
        if not -2**31 <= int(value) < 2**31:
            raise Complaint(f"answered {value}")
        struct.pack_into("i", self.memory, self.answers + 4 * index, value)
        struct.pack_into("I", self.memory, self.answered, index + 1)

    def complain(self, text: str) -> None:
        struct.pack_into(f"{self.complaint_size}s", self.memory, self.complaint,
                         text.encode(errors="replace"))


def time_batch(solve: Solve, exchange: Exchange, first: int, end: int) -> int:
    boards = [exchange.board(index) for index in range(first, end)]
    answers = []
    try:
        opened = perf_counter_ns()
        waited = waited_nanoseconds()
        started = perf_counter_ns()
        for board in boards:
            answers.append(solve(board))
        elapsed = perf_counter_ns() - started
        waited = waited_nanoseconds() - waited
        # Reading the counter may itself wait, so waits are taken off a span that includes it.
        held = perf_counter_ns() - opened - waited
        return held if 0 < held < elapsed else elapsed
    finally:
        for index, value in enumerate(answers, first):
            exchange.answer(index, value)


def reply(solve: Solve, exchange: Exchange) -> None:
    first, measured, end, batch = struct.unpack_from("4I", exchange.memory, exchange.request)
    for index in range(first, measured):
        exchange.answer(index, solve(exchange.board(index)))
    nanoseconds = sum(time_batch(solve, exchange, start, min(start + batch, end))
                      for start in range(measured, end, batch or 1))
    struct.pack_into("d", exchange.memory, exchange.seconds, nanoseconds / 1e9)


def main(path: str, function: str, places: str, module: str, *descriptors: str) -> None:
    folder, messages = Path(module), os.dup(2)
    os.write(1, b"started\n")
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if not descriptors:
        try:
            load(folder, path, function)
        except BaseException as problem:
            os.write(messages, f"it {describe(problem, folder, path)}\n".encode(errors="replace"))
            _exit(1)
        _exit(0)  # no thread or exit handler of the solution holds it up
    socket, exchange = int(descriptors[0]), Exchange(int(descriptors[1]), places)
    solve, note = None, ""
    while os.write(socket, b"\0") and os.read(socket, 1):
        try:
            if not solve:
                solve, note = load(folder, path, function)
            reply(solve, exchange)
        except BaseException as problem:
            exchange.complain(describe(problem, folder, path) + note)
    _exit(0)


def main_on_large_stack() -> None:
    """Only the main thread may handle signals, and its stack is sized when the program starts."""
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    if soft == STACK_BYTES:
        main(*sys.argv[1:])
    if hard == resource.RLIM_INFINITY or hard >= STACK_BYTES:
        resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, hard))
        os.execv(sys.executable, [sys.executable, "-B", "-E", *sys.argv])
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=main, args=sys.argv[1:])
    worker.start()
    worker.join()
    sys.exit(1)


if __name__ == "__main__":
    sys.setrecursionlimit(MOST_CALLS)
    main_on_large_stack()
