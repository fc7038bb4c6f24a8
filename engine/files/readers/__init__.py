"""From a file's bytes to sheets. formats.py tells what a file is.

Text       decoding.py, then delimited.py, arff.py or libsvm.py
Workbooks  workbook.py, fed by workbook_reader.py in a child process (child_process.py)
Arrays     array_files.py, fed by matlab_reader.py in a child process; then array_sheets.py
Shared     layout.py and orange.py find the header among rows; cells.py makes their columns
"""
