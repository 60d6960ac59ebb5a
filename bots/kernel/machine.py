"""The few processor operations that numba lacks: bit counts, and whole rows as vectors.

A row of the network is one LLVM vector, so a sum of rows stays in registers. LLVM splits it to
suit any processor, and integers give the same result on all of them.
"""

from collections.abc import Callable
from math import prod
from typing import Any, NewType

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

WIDTH = 128
"""The network's hidden units."""

Network = NDArray[np.int16]
Networks = NDArray[np.int16]
"""The policy's network and that of the imitations, one after the other."""
Vector = NewType("Vector", object)

_SHORTS, _INTS = ir.VectorType(ir.IntType(16), WIDTH), ir.VectorType(ir.IntType(32), WIDTH)
_ZEROS = ir.Constant(_SHORTS, None)


class Blocks:
    """Lays blocks of rows end to end. A block has a row for each combination of a few facts."""

    def __init__(self, first: int = 0) -> None:
        self.rows = first

    def add(self, *sizes: int) -> tuple[int, ...]:
        start, self.rows = self.rows, self.rows + prod(sizes)
        return start, *sizes


class _VectorType(types.Type):
    pass


_VECTOR = _VectorType("Vector")
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _SHORTS))


def _bit_count(operation: Callable[[Any, Any], Any]) -> Any:
    def typer(_: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: operation(builder, args[0])

    return intrinsic(typer)


def _address(context: Any, builder: Any, kind: Any, array: Any, row: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(data, _SHORTS.as_pointer()), [row])


def _total(_: Any, network: Any, rows: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        vector = _ZEROS
        for row in cgutils.unpack_tuple(builder, args[1]):
            address = _address(context, builder, network, args[0], row)
            vector = builder.add(vector, builder.load(address, align=2))
        return vector

    return _VECTOR(network, rows), emit


def _plus(_: Any, left: Any, right: Any) -> Any:
    return _VECTOR(left, right), lambda _c, builder, _s, args: builder.add(*args)


def _positive(_: Any, vector: Any) -> Any:
    def emit(_c: Any, builder: Any, _s: Any, args: Any) -> Any:
        return builder.select(builder.icmp_signed(">", args[0], _ZEROS), args[0], _ZEROS)

    return _VECTOR(vector), emit


def _dot(_: Any, left: Any, right: Any) -> Any:
    def emit(_c: Any, builder: Any, _s: Any, args: Any) -> Any:
        kind, name = ir.FunctionType(ir.IntType(32), [_INTS]), f"llvm.vector.reduce.add.v{WIDTH}i32"
        products = builder.mul(*(builder.sext(vector, _INTS) for vector in args))
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [products])

    return types.int32(left, right), emit


def _store(_: Any, vector: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        first = context.get_constant(types.int64, 0)
        builder.store(args[0], _address(context, builder, array, args[1], first), align=2)
        return context.get_dummy_value()

    return types.void(vector, array), emit


def _row(_: Any, block: Any, facts: Any) -> Any:
    if len(block) != len(facts) + 1:
        raise TypeError("a block needs one fact for each of its sizes")

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        start, *sizes = cgutils.unpack_tuple(builder, args[0])
        index, one = (context.get_constant(types.int64, n) for n in (0, 1))
        for size, fact, kind in zip(
            sizes, cgutils.unpack_tuple(builder, args[1]), facts, strict=True
        ):
            value = context.cast(builder, fact, kind, types.int64)
            fits = builder.icmp_unsigned("<", value, size)
            capped = builder.select(fits, value, builder.sub(size, one))
            index = builder.add(builder.mul(index, size), capped)
        return builder.add(start, index)

    return types.int64(block, facts), emit


_DEFINED_AT_ZERO = ir.Constant(ir.IntType(1), 0)

count: Callable[[int], int] = _bit_count(lambda builder, mask: builder.ctpop(mask))
lowest: Callable[[int], int] = _bit_count(
    lambda builder, mask: builder.cttz(mask, _DEFINED_AT_ZERO)
)
leading_zeros: Callable[[int], int] = _bit_count(
    lambda builder, mask: builder.ctlz(mask, _DEFINED_AT_ZERO)
)
total: Callable[[Network, tuple[int, ...]], Vector] = intrinsic(_total)
"""The sum of some rows of the network."""
plus: Callable[[Vector, Vector], Vector] = intrinsic(_plus)
positive: Callable[[Vector], Vector] = intrinsic(_positive)
dot: Callable[[Vector, Vector], int] = intrinsic(_dot)
store: Callable[[Vector, NDArray[np.int16]], None] = intrinsic(_store)
row: Callable[[tuple[int, ...], tuple[int, ...]], int] = intrinsic(_row)
"""The row of a block `(start, *sizes)` for some facts, each capped at its size less one."""
