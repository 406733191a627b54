"""Which build of torch `make` installs, of an empty project from indexes on loopback."""

import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
(VERSION,) = re.findall(r"(?m)^torch==(\S+)", (ROOT / "constraints.txt").read_text())
CPU_BUILD = f"{VERSION}+cpu"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the usual build has no CUDA")


def write_wheel(folder, name, version, *metadata):
    folder.mkdir(parents=True, exist_ok=True)
    files = {
        "METADATA": ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}", *metadata],
        "WHEEL": ["Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        "RECORD": [],
    }
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for file, lines in files.items():
            wheel.writestr(f"{name}-{version}.dist-info/{file}", "\n".join(lines))


@pytest.fixture
def indexes(tmp_path):
    """`usual` has torch's usual build, and `cpu` its CPU build. The server notes the paths that it was `asked` for."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            server.asked.append(self.path)

    write_wheel(tmp_path / "usual" / "torch", "torch", VERSION)
    write_wheel(tmp_path / "cpu" / "torch", "torch", CPU_BUILD)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.fixture
def make(indexes, tmp_path):
    """Makes the environment of `make demo`. Gives torch's version there, and what was printed."""
    project = tmp_path / "project"
    shutil.copytree(ROOT / "scripts", project / "scripts")
    for file in ("Makefile", "libraries.mk", "constraints.txt"):
        shutil.copy(ROOT / file, project)
    write_wheel(tmp_path, "empty", "1", "Provides-Extra: train", "Requires-Dist: torch; extra == 'train'")
    (project / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]'
    )
    (project / "backend.py").write_text(
        "import os, shutil\n"
        "def build_editable(folder, *_):\n"
        "    return os.path.basename(shutil.copy('../empty-1-py3-none-any.whl', folder))"
    )
    pip = {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": f"{indexes.url}/usual", "PIP_NO_CACHE_DIR": "1"}

    def run(index, **more):
        command = ["make", "--always-make", ".venv/.train", f"PYTHON={sys.executable}", f"TORCH_INDEX={index}"]
        environment = {"PATH": os.environ["PATH"]} | pip | more
        done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        (installed,) = project.glob(".venv/lib/*/site-packages/torch-*.dist-info")
        return installed.stem.removeprefix("torch-"), done.stdout

    return run


def test_the_cpu_build_is_taken_from_its_index_once(make, indexes):
    version, printed = make(f"{indexes.url}/cpu")
    assert (version, "CPU build" in printed, "CUDA" in printed) == (CPU_BUILD, True, False)
    indexes.asked.clear()
    assert make(f"{indexes.url}/cpu")[0] == CPU_BUILD
    assert not any("torch" in path for path in indexes.asked)


@pytest.mark.parametrize("index", ["{url}/lacking", "http://127.0.0.1:{closed}", ""])
def test_without_that_index_the_usual_build_is_taken_and_its_size_told(make, indexes, index):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        version, printed = make(index.format(url=indexes.url, closed=closed.getsockname()[1]))
    assert (version, "with CUDA: about 3 GB" in printed) == (VERSION, True)


def test_no_second_index_is_asked_where_pip_finds_the_cpu_build_itself(make, indexes, tmp_path):
    version, printed = make(f"{indexes.url}/cpu", PIP_FIND_LINKS=str(tmp_path / "cpu" / "torch"))
    assert (version, "CPU build" in printed) == (CPU_BUILD, True)
    assert not any(path.startswith("/cpu") for path in indexes.asked)
