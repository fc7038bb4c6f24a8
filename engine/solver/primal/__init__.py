"""The exact method for kernels with explicit features: linear, quadratic and poly.

solver.py       where it starts from, and what becomes of its answer
features.py     φ(x)
active_set.py   the method: w walks downhill while the free support vectors stay on their edge
free_set.py     w and α, once each point's role is known; qr.py solves those equations
line_search.py  how far one step goes
shrinking.py    a large scene is solved on the points near the edges
"""
