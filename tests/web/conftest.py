import shutil
import subprocess
import sys
import threading

import httpx
import pytest

from letterlock.web.server import PageServer


@pytest.fixture(scope="session")
def server():
    """A real server on a free port, in this process."""
    server = PageServer(0)
    thread = threading.Thread(target=server.start, daemon=True)
    thread.start()
    yield server
    server.should_exit = True
    thread.join()


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server.address, timeout=60, trust_env=False) as client:
        yield client


class Command:
    """`letterlock serve` in a process of its own, which can be ended and started again on its port."""

    def __init__(self):
        self.port = 0
        self.start()

    def start(self):
        arguments = [sys.executable, "-m", "letterlock", "serve", "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[3]
        self.port = httpx.URL(self.address).port

    def end(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def command():
    command = Command()
    yield command
    command.end()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "the browser tests need chromium on PATH"
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def context(browser):
    """A fresh browser profile. A script error, or a breach of the content policy, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 680})
    faults = []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield context
    context.close()
    assert not faults


@pytest.fixture
def tab(context, server):
    from page_user import Tab

    return Tab(context, server.address)
