"""Times a job in a process of its own, so that its peak memory is its own too."""

import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

_MAXRSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e3


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self):
        time = f"{self.seconds * 1000:,.1f} ms" if self.seconds < 1 else f"{self.seconds:,.1f} s"
        return f"{time}, {self.megabytes:,.0f} MB"


def seconds_each(work, count, repeats=3, warm_up=None):
    """The median time for each of `count` items."""
    (warm_up or work)()
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append((time.perf_counter() - started) / count)
    return statistics.median(times)


def _run_workload(name, args):
    import workloads

    seconds = getattr(workloads, name)(*args)
    return Cost(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _MAXRSS_PER_MB)


def workload_cost(name, *args):
    """Run a function of `workloads`. This process never imports them, as its children would inherit its memory."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["transformers.models.bert.modeling_bert", "whyqa.training.run"])
    with ProcessPoolExecutor(1, context) as pool:
        return pool.submit(_run_workload, name, args).result()


def command_cost(*words):
    """Run `whyqa` from a cold start."""
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "whyqa", *map(str, words)], stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            output.seek(0)
            raise RuntimeError(f"whyqa {words} failed:\n{output.read()[-2000:]}")
        return Cost(time.perf_counter() - started, usage.ru_maxrss / _MAXRSS_PER_MB)


def print_table(header, rows):
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for cells in rows:
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
