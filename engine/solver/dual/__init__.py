"""The exact method for the rbf kernel, in the dual. Memory stays linear in the number of points.

solver.py         where it starts from, and what becomes of its answer
decomposition.py  the method: improve a working set, update f everywhere, and repeat
working_set.py    which points those are; kernel_matrix.py is their K
newton.py         exact steps on the free support vectors, through cholesky.py
kernel_sums.py    f at many points; kernel_cache.py keeps the kernel rows that a drag needs
warm_start.py     adapts an earlier β to a scene that has changed
"""
