# mypy: allow-untyped-defs, allow-untyped-decorators
"""Vectors of 32 floats for compiled code, which keeps them in registers. Uncompiled code gets NumPy's arrays.

The order of every sum is written out, so it does not depend on how wide the processor's registers are.
"""

import operator
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from forgod_core.compiling.compiler import Floats

Function = TypeVar("Function", bound=Callable[..., Any])

LANES = 32
_VECTOR = ir.VectorType(ir.FloatType(), LANES)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager, kind):
        super().__init__(manager, kind, _VECTOR)


_vector, _floats = _VectorType("forgod_vector"), types.float32[::1]
Vector = Annotated[NDArray[np.float32], _vector]


def _lowered(signature: Any, generate: Callable[..., Any]) -> Callable[[Function], Function]:
    """In compiled code the function is `generate(builder, *arguments)`, which gets an array as its first address."""

    def declare(function: Function) -> Function:
        @type_callable(function)
        def type_call(context: Any) -> Any:
            def match(a: Any, b: Any = None, c: Any = None, d: Any = None) -> Any:
                given = [kind for kind in (a, b, c, d) if kind is not None]
                fits = len(given) == len(signature.args) and all(map(context.can_convert, given, signature.args))
                return signature if fits else None

            return match

        @lower_builtin(function, *signature.args)
        def lower(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            plain = (
                context.make_array(kind)(context, builder, value).data if kind == _floats else value
                for kind, value in zip(signature.args, arguments, strict=True)
            )
            return generate(builder, *plain)

        return function

    return declare


def _address(builder: Any, data: Any, start: Any) -> Any:
    return builder.bitcast(builder.gep(data, [start]), _VECTOR.as_pointer())


def _lanes(*numbers: int) -> Any:
    return ir.Constant(ir.VectorType(cgutils.int32_t, len(numbers)), numbers)


def _splat(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.Constant(_VECTOR, None), value, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, _lanes(*[0] * LANES))


def _fma(builder: Any, *vectors: Any) -> Any:
    kind = ir.FunctionType(_VECTOR, [_VECTOR] * 3)
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{LANES}f32"), vectors)


def _total(builder: Any, vector: Any) -> Any:
    while half := vector.type.count // 2:
        parts = (builder.shuffle_vector(vector, vector, _lanes(*range(first, first + half))) for first in (0, half))
        vector = builder.fadd(*parts)
    return builder.extract_element(vector, cgutils.int32_t(0))


@_lowered(_vector(_floats, types.intp), lambda builder, *place: builder.load(_address(builder, *place), align=4))
def load(array: Floats, start: int) -> Vector:
    return array[start : start + LANES].copy()


@_lowered(
    types.none(_floats, types.intp, _vector),
    lambda builder, data, start, vector: builder.store(vector, _address(builder, data, start), align=4) and None,
)
def store(array: Floats, start: int, vector: Vector) -> None:
    array[start : start + LANES] = vector


@_lowered(_vector(types.float32), _splat)
def splat(value: float) -> Vector:
    return np.full(LANES, value, np.float32)


@_lowered(_vector(_vector, _vector, _vector), _fma)
def fma(factor: Vector, other: Vector, addend: Vector) -> Vector:
    return factor * other + addend


@_lowered(
    _vector(_vector, _vector, _vector, _vector),
    lambda builder, left, right, *choices: builder.select(builder.fcmp_ordered(">", left, right), *choices),
)
def where_greater(left: Vector, right: Vector, then: Vector, otherwise: Vector) -> Vector:
    return np.where(left > right, then, otherwise)


@_lowered(types.float32(_vector), _total)
def total(vector: Vector) -> float:
    return float(vector.sum())


_lowered(_vector(_vector, _vector), ir.IRBuilder.fadd)(operator.add)
_lowered(_vector(_vector, _vector), ir.IRBuilder.fmul)(operator.mul)
