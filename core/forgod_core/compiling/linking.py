"""Numba's pipeline, changed so that only entries are optimised and turned into machine code.

Left to itself, Numba does both for every function, each time with all the functions below it. An engine's rules are
hundreds of small functions, many levels deep, so that repeated work would be most of the time to compile.
"""

from typing import Any

import llvmlite.binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Library(JITCodeLibrary):  # type: ignore[misc]
    """One function's code, and the list of all that it calls, however deep."""

    def __init__(self, codegen: Any, name: str) -> None:
        super().__init__(codegen, name)
        #: Each comes after those that it calls.
        self.callees: dict[Any, None] = {}

    def add_linking_library(self, library: Any) -> None:
        library._ensure_finalized()
        self.callees |= getattr(library, "callees", {}) | {library: None}

    def link_callees(self, module: Any) -> None:
        # The linker takes a function only if it has met a call to it, so callers go first.
        for callee in reversed(self.callees):
            code = callee.own_code if isinstance(callee, _RuleLibrary) else callee._get_module_for_linking()
            module.link_in(code, preserve=True)


class _EntryLibrary(_Library):
    def finalize(self) -> None:
        self.link_callees(self._final_module)
        super().finalize()


class _RuleLibrary(_Library):
    _final_module: Any

    def finalize(self) -> None:
        self._finalized = True
        self.own_code = super()._get_module_for_linking()
        # Numba goes on to store the function's environment in a global, so that alone is loaded.
        environments = (str(each) for each in self._final_module.global_variables if "NumbaEnv" in each.name)
        self._final_module = llvm.parse_assembly("\n".join(environments))
        self._finalize_final_module()

    def _get_module_for_linking(self) -> Any:
        """For a caller that Numba's own pipeline compiles, such as a user's encoder: it expects the callees too."""
        whole = self.own_code.clone()
        self.link_callees(whole)
        return whole


class Pipeline(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        kind = _RuleLibrary if self.state.flags.no_cpython_wrapper else _EntryLibrary
        self.state.library = kind(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)
