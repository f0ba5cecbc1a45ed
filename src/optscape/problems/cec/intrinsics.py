"""LLVM code for two things that numba cannot express: stack memory, and sums kept in vector registers."""

from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

# numba's type annotations keep the first parameter, which callers do not pass, so mypy must not see them.
intrinsic: Any = extending.intrinsic

#: The number of doubles in one vector. LLVM splits the vector where the processor's registers are narrower.
LANES = 16


@intrinsic(prefer_literal=True)
def stack_doubles(_: Any, count: Any) -> Any:
    """Allocate a constant `count` of doubles on the stack. They last until the calling kernel returns."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once(builder, ir.DoubleType(), size=count.literal_value)

    return types.CPointer(types.float64)(count), generate


@intrinsic
def combine_rows(_: Any, weights: Any, rows: Any, out: Any) -> Any:
    """Set out[:LANES] = weights @ rows[: len(weights)], for contiguous arrays and rows of LANES columns."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        weights, rows, out = (
            context.make_array(kind)(context, builder, value)
            for kind, value in zip(signature.args, arguments, strict=True)
        )
        vector = ir.VectorType(ir.DoubleType(), LANES)
        first_lane = ir.VectorType(ir.IntType(32), LANES)(None)
        total = cgutils.alloca_once_value(builder, vector(None))
        with cgutils.for_range(builder, weights.nitems) as loop:
            weight = builder.load(builder.gep(weights.data, [loop.index]))
            spread = builder.insert_element(vector(None), weight, ir.IntType(32)(0))
            spread = builder.shuffle_vector(spread, spread, first_lane)
            row = builder.load(
                builder.gep(builder.bitcast(rows.data, vector.as_pointer()), [loop.index]), align=8
            )
            product = builder.fmul(spread, row, flags=["fast"])
            builder.store(builder.fadd(builder.load(total), product, flags=["fast"]), total)
        builder.store(builder.load(total), builder.bitcast(out.data, vector.as_pointer()), align=8)

    return types.void(weights, rows, out), generate
