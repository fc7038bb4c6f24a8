"""What only extreme scenes enter.

fallback.py       which of these runs when
decimal_dual.py   small scenes with explicit features, in long decimals
refinement.py     rbf with a large α, on the kernel sums of double_double.py
series.py         rbf with a still larger α, as explicit features
centring.py       polynomial features for data far from the origin
"""
