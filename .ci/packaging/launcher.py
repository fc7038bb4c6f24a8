"""The bundle's program. It also stands in for `python -m`, which the engine's children need."""

import runpy
import sys
from pathlib import Path

if sys.argv[1:2] == ["-m"] and "".join(sys.argv[2:3]).startswith("engine."):
    del sys.argv[:2]
    runpy.run_module(sys.argv[0], run_name="__main__")
else:
    import main
    from engine.solver import jit

    if jit.has_numba():
        jit.cache.use(Path(__file__).with_name("solver"))
    sys.exit(main.main())
