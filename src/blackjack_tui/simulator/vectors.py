# mypy: allow-untyped-defs, allow-untyped-calls, allow-untyped-decorators
"""This module gives the kernel vectors, so that a sum over the ten ranks takes one instruction.

A row is `LANES` small whole numbers, one for each rank. A sum is half as many larger ones, which
are added together only at the end of a round. LLVM picks the instructions for each processor.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

from blackjack_tui.simulator.layout import LANES

_SHORT, _INT = ir.IntType(16), ir.IntType(32)
_Type: Any = types.Type
_Model: Any = models.PrimitiveModel


class _Vector(_Type):  # type: ignore[misc]
    """This is numba's type for a vector of LLVM's."""

    def __init__(self, name, lane, lanes):
        super().__init__(name)
        self.llvm = ir.VectorType(lane, lanes)


@register_model(_Vector)
class _VectorModel(_Model):  # type: ignore[misc]
    """This tells numba to keep a vector as one value."""

    def __init__(self, manager, vector):
        super().__init__(manager, vector, vector.llvm)


_ROW, _SUM = _Vector("row", _SHORT, LANES), _Vector("sum", _INT, LANES // 2)


def _address(context, builder, signature, table, index):
    data = context.make_array(signature.args[0])(context, builder, table).data
    return builder.gep(builder.bitcast(data, _ROW.llvm.as_pointer()), [index])


def _lanes(builder, vector, picks):
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INT, len(picks))(list(picks)))


@intrinsic
def load(_, table, index):
    """Read one row of a table."""

    def build(context, builder, signature, arguments):
        return builder.load(_address(context, builder, signature, *arguments), align=2)

    return _ROW(table, types.int64), build


@intrinsic
def store(_, table, index, row):
    def build(context, builder, signature, arguments):
        builder.store(arguments[2], _address(context, builder, signature, *arguments[:2]), align=2)

    return types.void(table, types.int64, _ROW), build


@intrinsic
def plus(_, first, second):
    return first(first, second), lambda _, builder, __, vectors: builder.add(*vectors)


@intrinsic
def minus(_, first, second):
    return first(first, second), lambda _, builder, __, vectors: builder.sub(*vectors)


@intrinsic
def times(_, row, factor):
    def build(_, builder, __, arguments):
        first = builder.insert_element(_ROW.llvm(None), arguments[1], _INT(0))
        return builder.mul(arguments[0], _lanes(builder, first, [0] * LANES))

    return _ROW(_ROW, types.int16), build


@intrinsic
def zero_sum(_):
    return _SUM(), lambda *_: _SUM.llvm(None)


@intrinsic
def dot(_, first, second):
    """Multiply two rows lane by lane, into a sum."""

    def build(_, builder, __, rows):
        wide = builder.mul(*(builder.sext(row, ir.VectorType(_INT, LANES)) for row in rows))
        return builder.add(*(_lanes(builder, wide, range(odd, LANES, 2)) for odd in (0, 1)))

    return _SUM(_ROW, _ROW), build


@intrinsic
def total(_, vector):
    """Add up the lanes of a sum."""

    def build(_, builder, __, arguments):
        (vector,) = arguments
        while half := vector.type.count // 2:
            halves = (_lanes(builder, vector, range(at, at + half)) for at in (0, half))
            vector = builder.add(*halves)
        return builder.extract_element(vector, _INT(0))

    return types.int32(_SUM), build
