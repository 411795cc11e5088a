"""Runs the built program in a scratch folder, with a fixed date and repeatable randomness."""

import datetime
import json
import os
import pty
import resource
import select
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TREASURE_BUILD", ROOT / "build"))
PROGRAM = BUILD / "treasure"
FIXED = BUILD / "tests" / "fixed" / "libfixed.so"
TODAY = "2026-12-30"  # a Wednesday
WORLDS = ROOT / "tests" / "worlds"
CLASSIC = WORLDS / "classic.yaml"
TOUR = WORLDS / "tour.yaml"
HARSH = WORLDS / "harsh.yaml"
SANITIZED = bool(os.environ.get("TREASURE_SANITIZE"))
SETTINGS = "home/.config/treasure/config.ini"
PATIENCE = int(os.environ.get("PATIENCE", 120))  # seconds; only a hang should ever use them up


def date(days_ago=0):
    return str(datetime.date.fromisoformat(TODAY) - datetime.timedelta(days_ago))


def limit_memory():
    """Holds a child to 256 MiB of address space. Sanitizers reserve far more than that."""
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        # A program whose terminal has just been closed may still be writing there.
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.assertTrue(FIXED.exists(), f"{FIXED} is not built")
        aside = tempfile.TemporaryDirectory()  # Some tests list what is in their folder.
        self.addCleanup(aside.cleanup)
        draws = Path(aside.name) / "draws"
        draws.write_bytes(bytes(8))
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder / "home"),
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "ASAN_OPTIONS": "exitcode=99:verify_asan_link_order=0",
            "UBSAN_OPTIONS": "exitcode=99",
            "LD_PRELOAD": str(FIXED),
            "TEST_DAY": TODAY,  # A test may set another day, at any point.
            "TEST_BEGAN": str(int(time.time())),
            "TEST_DRAWS": str(draws),
        }

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def start(self, *args, **options):
        options = {"cwd": self.folder, "env": self.env, "executable": PROGRAM, **options}
        command = ["treasure", *(a if isinstance(a, bytes) else str(a) for a in args)]
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def call(self, *args, typed="", status=0, **options):
        """Runs to the end and checks the exit status. Returns what was printed, and the errors."""
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = self.start(*args, **{**pipes, **options})
        typed = typed if isinstance(typed, bytes) else typed.encode()
        out, err = process.communicate(typed, timeout=PATIENCE)
        self.assertEqual(process.returncode, status, err)
        return (out or b"").decode(), (err or b"").decode()

    def output(self, *args, **options):
        return self.call(*args, **options)[0]

    def refusal(self, *args, status=1, **options):
        return self.call(*args, status=status, **options)[1]

    def json(self, *args, **options):
        return json.loads(self.output(*args, "--json", **options))

    def on_terminal(self, *args, **options):
        """A stream of bytes is no screen, so this is for the text front end."""
        if not (self.folder / SETTINGS).exists():
            in_text = {"XDG_CONFIG_HOME": str(Path(__file__).parent / "in_text")}
            options["env"] = {**in_text, **options.get("env", self.env)}
        return Terminal(self, *args, **options)


class Terminal:
    """The program on a pseudo-terminal, seen as a stream of bytes."""

    def __init__(self, case, *args, **options):
        self.master, slave = pty.openpty()
        case.addCleanup(self.hang_up)
        self.process = case.start(*args, stdin=slave, stdout=slave, stderr=slave, **options)
        self.name = os.ttyname(slave)
        os.close(slave)
        self.seen = b""

    def type(self, keys):
        os.write(self.master, keys.encode())

    def read(self):
        if not select.select([self.master], [], [], PATIENCE)[0]:
            raise TimeoutError(self.seen)
        try:
            chunk = os.read(self.master, 65536)
        except OSError:  # how Linux tells that the other end has closed
            chunk = b""
        self.seen += chunk
        return chunk

    def wait_for(self, text):
        while text.encode() not in self.seen:
            if not self.read():
                raise EOFError(self.seen)

    def finish(self, keys=""):
        """Types the last keys, and returns all that the program ever printed."""
        if keys:
            self.type(keys)
        while self.read():
            pass
        self.process.wait(PATIENCE)
        return self.seen.decode().replace("\r\n", "\n")

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None
