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
    NOT_TEXT = "This is not a table, a workbook or a scene: it cannot be read as text."
    UNKNOWN_TABLE_FORMAT = "A table is saved as .csv, .md or .tex, not as {name}."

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
    WORKBOOK_TOO_LARGE = "The workbook unpacks to more than the limit of {limit} MB."
    NO_TABLE = "No points found: a table needs two columns of numbers and a column of labels."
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
    WHICH_CLASSES = (
        "Column {column} holds {count:,} classes. Choose two with --classes NEG,POS: {choices}."
    )
