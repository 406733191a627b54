"""Installs torch's CPU build on Linux, where the usual registry has only the build that brings 3 GB of CUDA.

Run it with an environment's Python before the rest is installed. Where it installs nothing, pip later finds torch by
itself, so this says what pip will fetch.
"""

import argparse
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
#: Behind a firewall, pip's own patience would last for minutes.
IMPATIENT = ["--retries", "1", "--timeout", "15"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("constraints", type=Path, help="the file that pins torch")
    parser.add_argument("index", help="the index of the CPU builds, or nothing to ask no index but pip's own")
    arguments = parser.parse_args()
    (version,) = re.findall(r"(?m)^torch==(\S+)", arguments.constraints.read_text())
    cpu_build, index = f"{version}+cpu", arguments.index

    if any(torch.version.partition("+")[0] == version for torch in metadata.distributions(name="torch")):
        return
    if sys.platform != "linux" or pip_finds(cpu_build):
        print(f"Fetching the CPU build of torch {version}, about 200 MB.")
        return
    if index:
        print(f"Fetching the CPU build of torch {version}, about 200 MB, from {index}", flush=True)
        # What torch depends on comes later, from the usual registry.
        install = [*PIP, "install", "--quiet", "--no-deps", *IMPATIENT, "--index-url", index, f"torch=={cpu_build}"]
        done = subprocess.run(install, capture_output=True, text=True)
        if done.returncode == 0:
            return
        print("That failed:", done.stderr.strip().rpartition("\n")[2])
    print(f"Fetching torch {version} from the usual registry, with CUDA: about 3 GB.")


def pip_finds(version: str) -> bool:
    """Whether pip, as it is configured, has this version of torch on offer."""
    listing = subprocess.run([*PIP, "index", "versions", "torch"], capture_output=True, text=True).stdout
    return version in re.split(r"[\s,]+", listing)


if __name__ == "__main__":
    main()
