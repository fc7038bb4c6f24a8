"""Why a file can be refused."""

from engine.refusal import Cause


class FileCause(Cause):
    NOT_FOUND = "There is no file {name}."
    NOT_A_FILE = "{name} is not a file."
    CANNOT_READ = "Cannot read {name}: {reason}."
    CANNOT_WRITE = "Cannot write {name}: {reason}."
    TOO_LARGE = "The data is larger than the limit of {limit} MB."
    TOO_MANY_CELLS = (
        "The table is past the limit of {rows:,} rows, {columns:,} columns or {cells:,} cells."
    )
    EMPTY = "The file is empty."
    NOT_TEXT = (
        "The lab does not know this kind of file. "
        "Save the data as CSV, in the program that it comes from."
    )
    UNKNOWN_ENCODING = "There is no encoding “{encoding}”. Try utf-8, cp1252 or gb18030."
    WRONG_ENCODING = "The file is not text in the encoding {encoding}."

    DAMAGED_SCENE = "The scene file is damaged at line {line}."
    NOT_A_SCENE = "This is not an SVM Lab scene."
    BAD_SCENE_FIELD = "The scene is damaged: “{field}” is missing or not valid."
    NEWER_SCENE = "This scene has format version {version}: open it with a newer SVM Lab."
    NOT_FINITE = "The scene cannot be saved: a point is not at a finite position."
    DAMAGED_PNG = "The picture is damaged, or too large to hold a scene."
    PNG_WITHOUT_SCENE = (
        "This picture holds no scene. Only a PNG exported with its scene can be opened."
    )

    DAMAGED_WORKBOOK = "The workbook cannot be read: it is damaged, protected or of another kind."
    DAMAGED_ARRAYS = "This {kind} file is damaged, and cannot be read."
    UNPACKS_TOO_LARGE = "The file unpacks to more than the limit of {limit} MB."
    OBJECT_ARRAY = (
        "This NumPy file holds Python objects, which are never loaded, since that could run code. "
        "Save the arrays as numbers or text, as with X.astype(float) and y.astype(str)."
    )
    MATLAB_OBJECT = (
        "This MATLAB file holds a table or another object that only MATLAB reads. "
        "Save it as CSV there: writetable(T, 'data.csv')"
    )
    NO_POINT_ARRAY = (
        "No points found: the file needs a matrix with a row for each point. It holds: {arrays}."
    )
    OTHER_FORMAT = "This is {kind} data, which the lab cannot read. Convert it in {tool}: {command}"
    ARCHIVE = "This is a {kind} archive. Unpack it, and open the data file inside."
    DOCUMENT = (
        "This is a {kind} file, not data. Copy its table into a spreadsheet, and save that as CSV."
    )
    WEB_PAGE = (
        "This is a web page, not the data. Download the raw file, or copy the table and paste it."
    )
    LFS_POINTER = "This is a Git LFS pointer, not the data. Fetch the file itself: git lfs pull"

    NO_TABLE = "No points found: a table needs a column or two of numbers and a column of labels."
    NOT_A_TABLE = "This is a scene, not a table: it has its own labels and no columns."
    NO_LABELS = (
        "No column is clearly the label. Name it with --label COL, "
        "or name a second file that holds the labels with --labels FILE."
    )
    TWO_TABLES = "The lab opens one file at a time, or the points with a file of their labels."
    IN_LABELS_FILE = "In {name}: {reason}"
    LABEL_COUNT = "{name} has {labels:,} labels, but there are {rows:,} rows of points."
    OTHER_ORDER = "The two files do not list the same rows: column {column} differs at line {line}."
    BAD_LINE = "Line {line} cannot be read: “{text}”."
    OPEN_QUOTE = "Line {line} opens a quotation mark that is not closed."
    LONG_ROW = "Line {line} has {found} cells, but the table has {expected} columns."
    NOT_A_NUMBER = "Line {line}: “{value}” in column {column} is not a number."
    UNCLEAR_NUMBER = (
        "Line {line}: “{value}” in column {column} could have a decimal mark or a thousands "
        "separator. Save the numbers without thousands separators, or with a fourth decimal."
    )
    BAD_MARK = "Line {line}: column {column} holds “{value}”, but must hold {allowed}."
    NO_COMPLETE_ROW = "No row has a value in each of the columns {columns}."

    NO_SUCH_SHEET = "There is no sheet “{name}” with a table. The sheets are: {choices}."
    NO_SUCH_COLUMN = "There is no column “{name}”. The columns are: {choices}."
    NO_SUCH_CLASS = "Column {column} has no class “{name}”. It holds: {choices}."
    SAME_COLUMN = "Column {column} is chosen twice: x, y and the label need a column each."
    SAME_CLASS = "Class “{name}” is chosen twice."
    WHICH_SHEET = "Choose a sheet with --sheet NAME: {choices}."
    WHICH_COLUMNS = (
        "Choose the columns with --x COL --y COL (numbers: {numbers}) "
        "and --label COL (labels: {labels})."
    )
    WHICH_LABEL = "Several columns could be the label. Choose one with --label COL: {labels}."
    IS_IT_A_COUNTER = (
        "Column {column} runs 1, 2, 3 …, so it may be a measurement or only number the rows. "
        "Choose the columns with --x COL --y COL (numbers: {numbers})."
    )
    WHICH_CLASSES = (
        "Column {column} holds {count:,} classes. Choose two with --classes NEG,POS: {choices}. "
        "For one against all the others, use --classes rest,POS."
    )
