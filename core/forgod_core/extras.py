"""Tells the user which extra a command needs."""

from importlib.util import find_spec

from forgod_core.errors import BadInputError
from forgod_core.shell import shell_command

#: The modules that each extra of pyproject.toml brings.
EXTRAS = {
    "train": ("torch", "sb3_contrib", "jinja2", "matplotlib", "optuna", "tensorboard"),
    "minari": ("minari", "h5py"),
    "ray": ("ray",),
    "openspiel": ("pyspiel",),
}


def require_extra(extra: str) -> None:
    """Raise `BadInputError` unless the extra is installed. Call it before importing what needs the extra."""
    if missing := [module for module in EXTRAS[extra] if find_spec(module) is None]:
        raise BadInputError(
            f"this command needs the `{extra}` extra (missing: {', '.join(missing)}). "
            f"In the checkout, run: {shell_command(['pip', 'install', f'.[{extra}]'])}"
        )
