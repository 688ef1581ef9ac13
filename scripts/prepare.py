"""Sets the project up with nothing but Python: uv, then the locked dependencies.

The other scripts call it each time. With nothing to do, it returns at once.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"

UV = "uv==0.13.15"
PIP_URL = (
    "https://files.pythonhosted.org/packages/81/58/"
    "267b69da183283de67d6f1567dca30b7725f556a5a96451a096e426097e4/pip-26.3.1-py3-none-any.whl"
)
PIP_SHA256 = "5a08f47025d7d2502ca1434017098ba9ad26ab253cbfde8065aa4accc0d22afb"


def main(for_tests: bool) -> None:
    environment = {"UV_SYSTEM_CERTS": "1", **os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV)}
    if not VENV.exists():
        print("Setting Tablée up. This takes a minute, the first time only.", file=sys.stderr)
        if faster := faster_python():
            environment.setdefault("UV_PYTHON", faster)
    # `--inexact` leaves alone what it was not asked for, such as the tests' dependencies.
    sync = [find_uv(), "sync", "--quiet", "--frozen", "--inexact", "--project", ROOT]
    if not succeeds(*sync, *([] if for_tests else ["--no-dev"]), env=environment):
        sys.exit("Could not install the dependencies. Is this machine online?")


def faster_python() -> str | None:
    """pyenv builds Python without optimisations, and Linux distributions build it with them."""
    if "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or ""):
        return None
    return shutil.which("python{}.{}".format(*sys.version_info), path="/usr/bin")


def find_uv() -> str:
    folders = os.pathsep.join(str(TOOLS / "uv" / name) for name in ("bin", "Scripts"))
    if found := shutil.which("uv") or shutil.which("uv", path=folders):
        return found
    quiet = ["--quiet", "--disable-pip-version-check", "--no-warn-script-location"]
    install = [*pip(), "install", *quiet, "--upgrade", "--target", TOOLS / "uv", UV]
    succeeds(*install, env={**os.environ, "PIP_ROOT_USER_ACTION": "ignore"})
    return shutil.which("uv", path=folders) or sys.exit(
        "Could not install uv. Is this machine online?"
    )


def pip() -> list[str | Path]:
    """Debian's Python comes without pip, but pip can run from its own wheel."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    try:
        with urllib.request.urlopen(PIP_URL, timeout=60) as reply:
            content = reply.read()
    except OSError as error:
        sys.exit(f"Could not download pip ({error}). Is this machine online?")
    if hashlib.sha256(content).hexdigest() != PIP_SHA256:
        sys.exit("The download of pip is damaged. Please try again.")
    TOOLS.mkdir(exist_ok=True)
    (TOOLS / "pip.whl").write_bytes(content)
    return [sys.executable, TOOLS / "pip.whl" / "pip"]


def succeeds(*command: str | Path, env: dict[str, str] | None = None) -> bool:
    return subprocess.run(command, env=env, check=False).returncode == 0


if __name__ == "__main__":
    main(for_tests="--tests" in sys.argv)
