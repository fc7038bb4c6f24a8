"""Reading and writing scenes and tables.

opening.py        the way in, for any file or pasted text. A data file then passes through:
readers/          which turn its bytes into a `Sheet` (sheet.py, numerals.py),
labels_file.py    which joins a second file to it,
choosing/         which completes a `Choice` of columns and classes (choice.py), or asks, and
importing.py      which makes the scene.
scene_file/       the .svmlab format, in a file or in a PNG
table_export.py   a table as CSV, cells, Markdown or LaTeX (latex.py)
points_table.py   the table of the points, which opens again as its scene
worked_answer.py  the worked solution as Markdown or LaTeX
python_code/      a scene as a script or a notebook
atomic.py         every write goes through it; overwriting.py is what a save asks first
limits.py         how much is read; causes.py is why a file is refused
"""
