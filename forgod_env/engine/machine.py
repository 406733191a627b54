# mypy: allow-untyped-defs
"""Two machine instructions that Python has no spelling for. Each has a plain form for uncompiled code."""

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic, overload

_CACHE_LINE = 64


def lowest(options: int) -> int:
    """The position of the lowest bit that is set. There must be one."""
    return (int(options) & -int(options)).bit_length() - 1


def prefetch(rows: object, index: int, size: int) -> None:
    """Start fetching the first `size` bytes of a row into the cache. A row past the array's end does no harm."""


@overload(lowest)
def _lowest(options):
    return lambda options: trailing_zeros(options)


@overload(prefetch)
def _prefetch(rows, index, size):
    def each_line(rows, index, size):
        for offset in range(0, size, _CACHE_LINE):
            _prefetch_line(rows, index * rows.strides[0] + offset)

    return each_line


@intrinsic
def _prefetch_line(_typing, array, offset):
    def generate(context, builder, signature, arguments):
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = cgutils.pointer_add(builder, data, arguments[1], cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        # Into the second-level cache: this many lines at once gain nothing when they are aimed at the first.
        to_write, second_level, is_data = map(cgutils.int32_t, (1, 2, 1))
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, to_write, second_level, is_data])

    return types.none(array, types.intp), generate
