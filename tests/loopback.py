"""A real Dask cluster on the loopback interface, started with the commands that users start one with."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from distributed import Client

# Dask serves its health checks even without a dashboard, by default on every interface.
LOOPBACK_ONLY = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return value


def _address_in(path):
    try:
        return json.loads(path.read_text())["address"]
    except (OSError, ValueError):
        return None


class Loopback:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.contact = folder / "scheduler.json"

    def __enter__(self):
        self.scheduler = self._dask("scheduler", "--port", 0)
        try:
            self.address = wait_until(lambda: _address_in(self.contact))
            self.client = Client(self.address, set_as_default=False, timeout=5)
        except BaseException:
            self.scheduler.kill()
            raise
        return self

    def __exit__(self, *_):
        if self.scheduler.poll() is None:
            self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()

    def add_worker(self, threads=1, version=None):
        """Start a worker, and return its process without waiting for it to join."""
        options = ["--no-nanny", "--nthreads", threads, "--local-directory", self.folder]
        if version:
            options += ["--preload", f"import letterlock; letterlock.__version__ = {version!r}"]
        return self._dask("worker", *options)

    def wait_for_workers(self, number):
        wait_until(lambda: len(self.client.nthreads()) == number)

    def remove(self, *workers):
        left = len(self.client.nthreads()) - len(workers)
        for worker in workers:
            worker.kill()
        self.wait_for_workers(left)

    def _dask(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, "--scheduler-file", self.contact, *LOOPBACK_ONLY]
        # The toy problem must be importable there too.
        paths = [str(Path(__file__).parent), *filter(None, [os.environ.get("PYTHONPATH")])]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
        with open(self.folder / f"{len(self.processes)}.log", "wb") as log:
            self.processes.append(
                subprocess.Popen(map(str, command), env=environment, stdout=log, stderr=log)
            )
        return self.processes[-1]
