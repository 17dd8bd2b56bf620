import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def program():
    return Path(sys.executable).with_name("sumsmith")


@pytest.fixture
def command(program):
    """Runs the wheel's command, and returns its lines of JSON."""

    def run(*arguments):
        done = subprocess.run([program, *arguments, "--json"], capture_output=True, text=True, check=False)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
