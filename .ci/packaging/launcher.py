"""The bundle's program. It also stands in for `python -m`, which the engine's children need."""

import multiprocessing
import runpy
import sys

import main

multiprocessing.freeze_support()
if sys.argv[1:2] == ["-m"] and "".join(sys.argv[2:3]).startswith("engine."):
    del sys.argv[:2]
    runpy.run_module(sys.argv[0], run_name="__main__")
else:
    sys.exit(main.main())
