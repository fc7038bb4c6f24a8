import numpy as np
import pytest
import xlsxwriter

from engine.files.causes import FileCause
from engine.files.choice import Choice
from engine.files.opening import Ambiguous, open_file, open_sheets, open_text
from engine.refusal import Refusal
from tests.engine.files.sample import LABELS, POINTS, assert_is_the_sample, table

FORMS = {
    "plain": table("{x},{y},{sign}"),
    "label first": table("{word}\t{x}\t{y}", "kind\ta\tb\n"),
    "decimal commas": table("{x};{y};{sign}", "sep=;\na;b;c\n").replace(".", ","),
    "title and footer": table("{x},{y},{word}", "Survey, 2024\n\na,b,c\n", "\nSource: us\n"),
    "totals": table("{word},{x},{y}", "c,a,b\n", "Total,,4.5\n"),
    "number signs": table("#{i},{x},{y},{word}", "who,a,b,c\n"),
    "some number signs": table("p{i},{x},{y},{word}").replace("p1", "#1"),
    "number sign labels": table("{word};{x};{y}", names=("#1", "#2")),
    "row commented out": table("{i},{x},{y},{word}", "id,a,b,c\n", "#13,1.5,2.5,no\n"),
    "comments": table("{x} {y} {sign:.3f}", "# made on 1 2 2024\n", "# end\n"),
    "write.csv": table('"{i}",{x},{y},"{word}"', '"","a","b","c"\n'),
    "write.table": table('"{i}" {x} {y} "{word}"', '"a" "b" "c"\n'),
    "pandas": table("{i},{x},{y},{sign}", ",0,1,2\n"),
    "numeric header": table("{x},{y},{word}", "2019,2020,class\n"),
    "gappy ids": table("{i}07,{x},{y},{word}", "User ID,a,b,c\n"),
    "lines quoted whole": table('"{x},{y},{word}"', '"a,b,c"\n'),
    "quoted lines with quotes": table('"{x};{y};""{word}""",,', '"""a"";""b"";""c""",,\n'),
    "only the header quoted whole": table("{x},{y},{sign}", '"""a"",""b"",""c"""\n'),
    "semicolons after the rows": table("{x},{y},{sign};;", "a,b,c;;\n"),
    "long preamble": table("{x},{y},{sign}", "setting,7\n" * 80 + "a,b,c\n"),
    "row names read back by R": table("{i},{x},{y},{word}", "X,a,b,c\n"),
    "dates": table("2024-01-{i:02},{x},{y},{word}", "day,a,b,c\n"),
    "true minus": table("{x},{y},{sign}").replace("-", "−"),
    "bracketed minus": table("{x},{y},{word}", names=("(1)", "1")),
    "trailing minus": table("{x},{y},{word}", names=("1-", "1")),
    "empty column": table("{x},,{y},{sign}", "x1,,x2,label\n"),
    "full width": table("{x}，{y}，{sign}"),
    "trailing delimiter": table("{x}, {y}, {word} ,", "a,b,c,\n"),
    "stray case": table("{x},{y},{word}").replace("yes", " YES", 1),
    "phrases": table("{x} {y} {word}", names=("not spam", "spam")),
    "plus and minus": table("{x},{y},{word}", names="-+"),
    "libsvm": table("{sign:+} 1:{x} 2:{y} "),
    "libsvm from 0": table("{sign} 0:{x} 1:{y}"),
    "arff": table(
        "{x},{y},'{word}'",
        "% a\n@RELATION r\n@attribute 'a a' real\n@attribute b real\n"
        "@attribute c {yes,no}\n@data\n",
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_as_people_save_it_gives_the_clean_points(form):
    assert_is_the_sample(open_text(FORMS[form]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_chinese_names_label_the_axes_and_classes(tmp_path, encoding):
    path = tmp_path / "data.csv"
    text = table("{x},{y},{word}", "身高,体重,是否合格\n", names="否是")
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    opened = open_file(path)
    assert_is_the_sample(opened)
    assert (opened.scene.axis_names, opened.scene.class_names) == (("身高", "体重"), ("否", "是"))


def test_a_long_table_loses_no_row_and_no_digit():
    points = np.random.default_rng(0).normal(size=(9000, 2)).tolist()
    text = "".join(f"{x!r},{y!r},{int(x > 0)}\n" for x, y in points)
    assert open_text(text).scene.points.tolist() == points


def test_rows_that_lack_a_value_are_skipped_and_counted():
    opened = open_text("a,b,c\nNA,1,yes\n1,inf,no\n1,2,\n" + table("{x},{y},{word}"))
    assert (opened.scene.points.tolist(), opened.skipped) == (POINTS, 3)


def test_thousands_separators_are_not_decimal_marks():
    scene = open_text('age,pay,c\n25,"45,000",a\n31,"52,500",b\n40,"61,250",b').scene
    assert scene.points[:, 1].tolist() == [45000, 52500, 61250]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b,c\n1,2,no\n1.2.3,4,yes\n5,7,no\n2,2,yes", "Line 3: “1.2.3”"),
        ("a,b,c\n1,2,no\n3,4,5,yes\n5,7,no\n2,2,yes", "Line 3 has 4 cells"),
        ('a,b,c\n1,2,no\n4,1,yes\n3,4,"yes\n5,7,no\n2,2,yes', "Line 4 opens a quotation"),
        ("a\tb\tc\n25\t45,000\tno\n31\t52,500\tyes", "Line 2: “45,000”"),
        ("1 1:2 2:3\n-1 1:1 999999999:1", "past the limit"),
        (table("{x},{y}", "a,b\n"), "--labels FILE"),
        (table("{x},{y} cm,{word}", "a,b,c\n"), "Line 2: “0.125 cm” in column b"),
        (table("{x},,{word}", "a,b,c\n"), "No row has a value in each of the columns a, b, c"),
        ("Lecture 3", "No points found"),
    ],
)
def test_a_doubtful_table_is_refused_with_its_cause(text, message):
    with pytest.raises(Refusal, match=message):
        open_text(text)


def test_three_classes_come_with_what_a_chooser_needs():
    with pytest.raises(Ambiguous, match=r"--classes NEG,POS: maybe, no, yes") as caught:
        open_text(table("{x},{y},{word}", "a,b,c\n", "1,2,maybe"))
    assert_is_the_sample(open_sheets(caught.value.sheets, caught.value.guess))


def test_named_columns_select_the_sheet_that_has_them(tmp_path):
    path = tmp_path / "book.xlsx"
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("notes").write(0, 0, "Read me")
        for name, header in (("one", "pqc"), ("two", "abc")):
            sheet = book.add_worksheet(name)
            sheet.write(1, 1, "A title")
            sheet.write_row(3, 1, header)
            for row, (point, label) in enumerate(zip(POINTS, LABELS, strict=True), 4):
                sheet.write_row(row, 1, [*point, label])
    with pytest.raises(Ambiguous, match="--sheet NAME: one, two"):
        open_file(path)
    assert_is_the_sample(open_file(path, Choice(x="a", y="b")))


def test_a_workbook_with_one_far_cell_is_refused(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "far.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, 1)
        sheet.write(900_000, 90, 1)
    with pytest.raises(Refusal, match="past the limit"):
        open_file(tmp_path / "far.xlsx")


@pytest.mark.parametrize(
    ("row", "last"),
    [
        ("{word},{x},{y}", "max,3.5,4.5"),
        ("{word},{x},{y}", "Total,3.5,4.5\nSource: us"),
        ("p{i},{x},{y},{sign}", "Max,3.5,4.5,1"),
        ("p{i},{x},{y},{sign}", "Total,3.5,4.5,-4"),
    ],
)
def test_a_summary_that_could_be_a_point_is_counted_as_skipped(row, last):
    opened = open_text(table(row, foot=last))
    assert (opened.scene.points.tolist(), opened.skipped) == (POINTS, 1)


@pytest.mark.parametrize("suffix", [".csv", ".svmlab", ".xlsx", ".mat", ".npz", ".png"])
@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf"])
def test_a_file_with_nothing_in_it_is_called_empty(tmp_path, suffix, content):
    (path := tmp_path / f"nothing{suffix}").write_bytes(content)
    with pytest.raises(Refusal) as refused:
        open_file(path)
    assert refused.value.cause is FileCause.EMPTY


def test_a_file_past_the_limit_is_refused_without_being_read(tmp_path, monkeypatch):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(60 * 10**6)
    monkeypatch.setattr("pathlib.Path.read_bytes", lambda path: pytest.fail("It was read."))
    with pytest.raises(Refusal, match="50 MB"):
        open_file(tmp_path / "large.csv")
