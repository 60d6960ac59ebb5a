"""Expert's compiled part: Hearts on bit masks, played by a small network.

Use no comprehension in a compiled function: numba 0.68 then drops writes to a record's arrays.
Nor use `:=` in a condition, which it cannot type.
"""
