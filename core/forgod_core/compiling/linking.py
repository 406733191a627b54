"""Numba's pipeline for rules, which leaves optimising and machine code to the entries that call them.

Left to itself, Numba does both for every function, each time with all the functions below it. An engine has hundreds
of small rules, many levels deep, so that repeated work would be much of the time to compile.
"""

from typing import Any

import llvmlite.binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _RuleLibrary(JITCodeLibrary):  # type: ignore[misc]
    _final_module: Any

    def __init__(self, codegen: Any, name: str) -> None:
        super().__init__(codegen, name)
        #: All that the rule calls, however deep. Each comes after those that it calls.
        self.callees: dict[Any, None] = {}

    def add_linking_library(self, library: Any) -> None:
        library._ensure_finalized()
        self.callees |= getattr(library, "callees", {}) | {library: None}

    def finalize(self) -> None:
        self._finalized = True
        self.code = super()._get_module_for_linking()
        # Numba goes on to store the function's environment in a global, so that alone is loaded.
        environments = (str(each) for each in self._final_module.global_variables if "NumbaEnv" in each.name)
        self._final_module = llvm.parse_assembly("\n".join(environments))
        self._finalize_final_module()

    def _get_module_for_linking(self) -> Any:
        module = self.code.clone()
        # The linker takes a function only if it has met a call to it, so callers go first.
        for each in reversed(self.callees):
            code = each.code if isinstance(each, _RuleLibrary) else each._get_module_for_linking()
            module.link_in(code, preserve=True)
        return module


class RulePipeline(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _RuleLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)
