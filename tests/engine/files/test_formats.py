import bz2
import gzip
import pickle
from zipfile import ZipFile

import pytest
import xlsxwriter

from engine.files.choice import Choice
from engine.files.opening import Ambiguous, open_file, open_sheets, open_text, read_sheets
from engine.refusal import Cancelled, Refusal
from tests.engine.files.sample import LABELS, POINTS, assert_is_the_sample, table

ARFF = "@relation r\n@attribute a real % in {cm}\n@attribute b real\n@attribute c {no,yes}\n@data\n"
KEEL = (
    "@relation r\n@attribute a real [0, 1]\n@attribute z real\n@attribute c {no, yes}\n"
    "@attribute b real\n@inputs a, b\n@outputs c\n@data\n"
)
ORANGE = "a\tc\tb\tz\tflag\ncontinuous\tno yes\tc\tc\td\n\tclass\t\tmeta\n"
FORMS = {
    "weights": table("{x},{y},{word},{{2}}", ARFF),
    "quoted among spaces": table("{x} {y} '{word} way'", ARFF),
    "sparse with comments": table("{{0 {x}, 1 {y}, 2 {word}}} % 0 9", ARFF).replace(", 2 no", ""),
    "inputs": table("{x}, {i}.5, {word}, {y}", KEEL),
    "qid": table("{sign} qid:3 1:{x} 2:{y} # 1:9", "# made by hand\n\n"),
    "hashtags": table("{word},{x},{y}", "c,a,b\n", names=("#no", "#yes")),
    "savetxt": table("{y} {x} {sign}", "# x2 x1 label\n"),
    "Orange": table("{x}\t{word}\t{y}\t{i}.5\t{sign}", ORANGE),
    "Orange without roles": table("{x}\t{y}\t{word}", "a\tb\tc\nc\tc\tno yes\n\t\t\n"),
    "Orange, last tab": table("{x}\t{word}\t{y}\t{i}.5\t{sign}", ORANGE).replace("\n", "\t\n"),
    "Orange in one row": table("{x},{word},{y},{i}.5,{sign}", "C#a,cD#c,b,mC#z,D#flag\n"),
    "spaced headings": table("{x} {y} {word}", "petal length petal width kind\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_dialect_gives_the_clean_points(form):
    assert_is_the_sample(open_text(FORMS[form]))


@pytest.mark.parametrize("first", [0, 1])
def test_libsvm_columns_are_chosen_by_feature_index(first):
    text = table(f"{{sign}} {first}:{{i}}.5 2:{{x}} 4:{{y}}")
    with pytest.raises(Ambiguous):
        open_text(text)
    assert_is_the_sample(open_sheets(read_sheets(text), Choice(x="2", y="4")))


def test_what_libsvm_leaves_out_is_zero():
    assert open_text("1 1:2\n-1 2:3\n1\n").scene.points.tolist() == [[2, 0], [0, 3], [0, 0]]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (ARFF + "{0 1, 2 yes}\n{0:3,1:4}", 7),
        (ARFF + "{0 1, 2 yes}\n{0 3,1 4,2 ye", 7),
        ("1 1:2 2:3\n\n-1 1:1 2:\n1 1:5 2:5", 3),
        ("1 1:2 2:3\n-1 1:1 1:4\n1 1:5 2:5", 2),
    ],
)
def test_a_damaged_sparse_row_is_named(text, line):
    with pytest.raises(Refusal, match=f"Line {line} cannot be read"):
        open_text(text)


@pytest.mark.parametrize("word", ["yes", "yes, sir", 'yes "sir"', "yes\nsir"])
def test_quoted_cells_survive_in_a_long_table(word):
    quoted = word.replace('"', '""')
    scene = open_text(table('"{x}",{y},"{word}"', names=("no", quoted)) * 1000).scene
    assert (scene.points.tolist(), scene.labels.tolist()) == (POINTS * 1000, LABELS * 1000)
    assert scene.class_names == ("no", word)


@pytest.mark.parametrize(
    ("encoding", "axis", "names"),
    [
        ("gbk", "a", ("否", "是")),
        ("gbk", "a", ("女", "男")),
        ("gbk", "a", ("坏瓜", "好瓜")),
        ("gbk", "a", ("负", "正")),
        ("gbk", "年龄", ("0", "1")),
        ("cp1252", "a", ("café", "thé")),
        ("cp1252", "Länge (µm)", ("a", "b")),
        ("cp1252", "price €", ("a", "b")),
        ("cp1252", "m²", ("a", "b")),
        ("cp1252", "año", ("no", "sí")),
        ("cp1251", "рост", ("да", "нет")),
        ("cp932", "身長", ("いいえ", "はい")),
        ("utf-16-le", "a", ("否", "是")),
    ],
)
def test_a_guessed_encoding_is_named_and_can_be_changed(tmp_path, encoding, axis, names):
    text = f"{axis},b,c\n" + table("{x},{y},{word}", names=names) * 4
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    guessed = open_file(tmp_path / "a.csv")
    taken = guessed.reading.guessed_encoding
    assert bool(taken) == (encoding != "utf-16-le")
    assert guessed.scene.axis_names[0] == axis.encode(encoding).decode(taken or encoding)
    given = open_file(tmp_path / "a.csv", Choice(encoding=encoding))
    assert (given.scene.axis_names[0], given.scene.class_names) == (axis, names)
    assert not given.reading.guessed_encoding


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("klingon", "no encoding"), ("hex", "no encoding"), ("utf-8", "not text in the encoding")],
)
def test_an_encoding_that_cannot_serve_is_refused(tmp_path, encoding, message):
    (tmp_path / "a.csv").write_bytes(table("{x},{y},{word}", "é,b,c\n").encode("cp1252"))
    with pytest.raises(Refusal, match=message):
        open_file(tmp_path / "a.csv", Choice(encoding=encoding))


def test_utf_8_that_shows_only_in_the_last_row_is_read_rightly(tmp_path):
    (tmp_path / "a.csv").write_bytes(("1.5,2.5,a\n2,1,a\n" * 20_000 + "3,4,é\n").encode())
    assert open_file(tmp_path / "a.csv").scene.class_names == ("a", "é")


@pytest.mark.parametrize(
    "types", ["c,c,d", "float64,float64,object", "cm,kg,-", "<dbl>,<dbl>,<fct>"]
)
def test_a_row_of_types_is_not_taken_for_the_header(types):
    opened = open_text(table("{x},{y},{word}", f"width,mass,kind\n{types}\n"))
    assert_is_the_sample(opened)
    assert opened.scene.axis_names == ("width", "mass")


def test_keels_null_is_missing():
    opened = open_text(table("{x},{y},{word}", ARFF + "<null>,1,yes\n1,2,<null>\n"))
    assert (opened.scene.points.tolist(), opened.skipped) == (POINTS, 2)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.rda", gzip.compress(b"RDX3\nX\n"), r"R data.*write\.csv"),
        ("a.RData", bz2.compress(b"RDX2\nX\n" + bytes(99)), r"R data.*load"),
        ("a.rds", gzip.compress(b"X\n"), "readRDS"),
        ("a.csv.gz", gzip.compress(b"1,2,a"), "gzip archive. Unpack"),
        ("a9a.bz2", bz2.compress(b"1 1:2"), "bzip2 archive"),
        ("a.pkl", pickle.dumps([1]), "pickle"),
        ("a.mat", b"MATLAB 7.3 MAT-file" + bytes(200), "-v7"),
        ("a.mat", b"# Created by Octave 6\n# name: X\n 1 2 3\n 4 5 6\n", "Octave.*-v7"),
        ("a.parquet", b"PAR1\x15\x04", "read_parquet"),
        ("a.sav", b"$FL2@(#) SPSS", "SPSS"),
        ("a.json", b'[{"x": 1, "y": 2, "c": 0}]', "read_json"),
        ("a.csv", b"\n<!DOCTYPE html>\n<p>1,2,3", "web page"),
        ("a.csv", b"version https://git-lfs.github.com/spec/v1\nsize 12", "git lfs pull"),
        ("a.bin", bytes(range(256)), "Save the data as CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_format_is_refused_with_what_it_is_and_what_to_do(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Refusal, match=message):
        open_file(tmp_path / name)


@pytest.mark.parametrize(("member", "kind"), [("a.csv", "zip archive"), ("word/a.xml", "Word")])
def test_a_zip_that_is_no_workbook_is_named(tmp_path, member, kind):
    with ZipFile(tmp_path / "a", "w") as archive:
        archive.writestr(member, "1,2,a")
    with pytest.raises(Refusal, match=kind):
        open_file(tmp_path / "a")


def test_merged_cells_label_their_rows_and_hidden_sheets_stay_hidden(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        hidden, sheet = book.add_worksheet("old"), book.add_worksheet("new")
        sheet.activate()
        hidden.hide()
        sheet.merge_range(1, 1, 1, 3, "A title")
        sheet.write_row(2, 1, ["kind", "a", "b"])
        for row, point in enumerate(POINTS, 3):
            sheet.write_row(row, 2, point)
            hidden.write_row(row, 0, [*point, row % 2])
        sheet.merge_range(3, 1, 7, 1, "no")
        sheet.merge_range(8, 1, 14, 1, "yes")
    scene = open_file(tmp_path / "a.xlsx").scene
    assert (scene.points.tolist(), scene.labels.tolist()) == (POINTS, [-1] * 5 + [1] * 7)
    assert scene.axis_names == ("a", "b")
    with pytest.raises(Refusal, match=r"The sheets are: new\."):
        open_file(tmp_path / "a.xlsx", Choice(sheet="old"))


def test_a_workbook_with_a_csv_line_in_each_cell_opens(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet().write_column(0, 0, table("{x},{y},{word}", "a,b,c\n").split())
        book.add_worksheet().write_column(0, 0, ["Read me", "Made in 2024"])
    assert_is_the_sample(open_file(tmp_path / "a.xlsx"))


def write_ods(path, more=""):
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    rows = "".join(
        f"<table:table-row>{''.join(map(cell.format, [*point, label]))}</table:table-row>"
        for point, label in zip(POINTS, LABELS, strict=True)
    )
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        sheet = f'<table:table table:name="s">{rows}{more}</table:table>'
        archive.writestr("content.xml", f"<office:spreadsheet>{sheet}</office:spreadsheet>")
    return path


def test_an_ods_workbook_opens(tmp_path):
    assert_is_the_sample(open_file(write_ods(tmp_path / "a.ods")))


def test_an_ods_workbook_with_one_far_cell_is_refused(tmp_path):
    far = (
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell/>'
        '</table:table-row><table:table-row><table:table-cell table:number-columns-repeated="90"/>'
        '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    )
    with pytest.raises(Refusal, match=r"workbook|past the limit"):
        open_file(write_ods(tmp_path / "a.ods", far))


def test_reading_a_workbook_can_be_cancelled(tmp_path):
    def cancel():
        raise Cancelled

    with pytest.raises(Cancelled):
        open_file(write_ods(tmp_path / "a.ods"), checkpoint=cancel)


def test_a_far_cell_that_only_has_a_style_does_no_harm(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        for row, (point, label) in enumerate(zip(POINTS, LABELS, strict=True)):
            sheet.write_row(row, 0, [*point, label])
        sheet.write_blank(50_000, 5000, None, book.add_format({"bold": True}))
    assert_is_the_sample(open_file(tmp_path / "a.xlsx"))


def test_an_ods_workbook_has_merged_cells_and_hidden_sheets_too(tmp_path):
    number = '<table:table-cell office:value-type="float" office:value="{}"/>'
    merged = (
        '<table:table-cell table:number-rows-spanned="6" office:value-type="string">'
        "<text:p>{}</text:p></table:table-cell>"
    )
    rows = '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>'
    for row, point in enumerate(POINTS):
        label = "<table:covered-table-cell/>" if row % 6 else merged.format("ab"[row // 6])
        cells = '<table:table-cell table:number-columns-repeated="2"/>' + label
        rows += f"<table:table-row>{cells}{''.join(map(number.format, point))}</table:table-row>"
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    with ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>"
            '<style:style style:name="hidden" style:family="table">'
            '<style:table-properties table:display="false"/></style:style>'
            "</office:automatic-styles><office:spreadsheet>"
            f'<table:table table:name="old" table:style-name="hidden">{rows}</table:table>'
            f'<table:table table:name="new">{rows}</table:table>'
            "</office:spreadsheet></office:document-content>",
        )
    scene = open_file(tmp_path / "a.ods").scene
    assert (scene.points.tolist(), scene.labels.tolist()) == (POINTS, [-1] * 6 + [1] * 6)
