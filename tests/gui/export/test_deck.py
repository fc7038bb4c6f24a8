import getpass
import re
import zipfile
from dataclasses import replace
from io import BytesIO

import pytest
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER
from pypdf import PdfReader

from engine import edits
from engine.display import Before, Display
from engine.examples import example
from engine.files.opening import open_file
from engine.files.scene_file.fields import MAX_GUIDES
from engine.lecture import Lecture, Slide
from engine.refusal import Refusal, carry_on
from engine.scene import Scene
from engine.table import Column, Table
from engine.vary import Vary
from gui.export.deck import write_deck
from gui.export.request import Request
from gui.export.saving import save
from gui.export.slide_layout import SlidePage
from gui.export.slide_pages import slide_page, thumbnail
from gui.export.subject import Subject
from gui.figures.panels import Panels
from gui.figures.table_drawing import TableDrawing
from tests.gui.exporting import CHINESE, MARKUP, exported, pdf_text, pixels, subject

pytestmark = pytest.mark.usefixtures("qapp")


def cells_of(slide):
    (table,) = [shape.table for shape in slide.shapes if shape.has_table]
    return [[cell.text for cell in row.cells] for row in table.rows]


def test_a_deck_has_titles_sharp_figures_native_tables_and_notes(tmp_path):
    path = exported(tmp_path / "a.pptx", deck_views=("loss",))
    deck = Presentation(path)
    slides = list(deck.slides)
    assert deck.slide_width * 9 == deck.slide_height * 16
    assert [slide.shapes.title.text for slide in slides[:7]] == [
        subject().question(carry_on).picture().title,
        "Hinge needs 33 support vectors, and ramp 3",
        "Round 1 of 3: 0 dropped, objective 163.55",
        "Round 2 of 3: 11 dropped, objective 109.65",
        "Round 3 of 3: 10 dropped, objective 102.32",
        "Converged: round 4 would drop the same 10 points. Solved by SMO.",
        "10 outliers tilt the hinge boundary by 16.93°; ramp tilts it by 0.00°",
    ]
    assert slides[7].shapes.title.text == subject().report("loss", carry_on).sentence
    assert ("‖w‖", "0.685", "1.191", "2.153") in zip(*cells_of(slides[5]), strict=True)
    assert cells_of(slides[6])[2][:2] == ["Hinge", "16.93°"]
    for slide in slides:
        assert slide.shapes.title.placeholder_format.type == PP_PLACEHOLDER.TITLE
        assert "C = 10" in slide.placeholders[13].text
        assert slide.notes_slide.notes_text_frame.text
        for shape in slide.shapes:
            assert 0 <= shape.left <= deck.slide_width - shape.width + 1
            assert 0 <= shape.top <= deck.slide_height - shape.height + 1
            if shape.shape_type == MSO_SHAPE_TYPE.PICTURE:
                assert shape.image.size[0] / shape.width.inches > 200
                assert b"svm-lab-scene" not in shape.image.blob

    assert deck.core_properties.author == deck.core_properties.last_modified_by == ""
    with zipfile.ZipFile(path) as parts:
        xml = "".join(parts.read(n).decode() for n in parts.namelist() if n.endswith(".xml"))
    assert tmp_path.name not in xml
    assert f">{getpass.getuser()}<" not in xml


def test_a_deck_lists_its_notes_master_where_keynote_looks_for_it(tmp_path):
    with zipfile.ZipFile(exported(tmp_path / "a.pptx", example("street-119"))) as parts:
        xml, links = (
            parts.read(f"ppt/{name}").decode()
            for name in ("presentation.xml", "_rels/presentation.xml.rels")
        )
    (key,) = re.findall(
        r'</p:sldMasterIdLst><p:notesMasterIdLst><p:notesMasterId r:id="(\w+)"', xml
    )
    assert re.search(f'Id="{key}"[^>]*notesMaster1.xml', links)


@pytest.mark.parametrize("name", ["street-119", "noisy"])
def test_a_deck_of_a_plain_svm_has_no_slide_about_ramp_or_rounds(tmp_path, name):
    (slide,) = Presentation(exported(tmp_path / "a.pptx", example(name))).slides
    assert "ramp" not in slide.shapes.title.text


def lecture():
    ramp = example("ramp")
    hinge = edits.with_settings(ramp, loss="hinge")
    return (
        Slide(Scene.of(), kind="title", title=f"{MARKUP} {CHINESE}", text="Week 3"),
        Slide(hinge, kind="question", title="Tilted?", speaker_notes="Wait \x07 for hands."),
        Slide(ramp, Display(round=1), "rounds", "Yes", text="By **16.93°**", kind="answer"),
        Slide(replace(hinge, imported=True), Display(vary=Vary.parse("C=0.1,10")), title="Two"),
        Slide(ramp, Display(before=Before(replace(hinge, imported=True))), title="Joined"),
        Slide(ramp, Display(view="loss"), "view"),
    )


def saved(path, slides=None, **asked):
    whole = Subject(Scene.of(), Display(), Lecture(slides or lecture()))
    return save(path, whole, Request(layout="deck", **asked))


def test_a_lecture_is_exactly_its_slides_with_native_words_tables_and_notes(tmp_path):
    slides = list(Presentation(saved(tmp_path / "a.pptx")[0]).slides)
    live = subject().report("loss", carry_on).sentence
    assert [slide.shapes.title.text for slide in slides] == [s.title or live for s in lecture()]
    assert slides[0].slide_layout.name == "Title Slide"
    assert [slide.has_notes_slide for slide in slides] == [False, True, False, False, False, False]
    runs = slides[2].placeholders[1].text_frame.paragraphs[0].runs
    assert [(run.text, run.font.bold) for run in runs] == [("By ", False), ("16.93°", True)]
    assert len(cells_of(slides[2])) == 4
    assert all(shape.text for slide in slides for shape in slide.placeholders)


def test_a_pdf_deck_has_bookmarks_and_keeps_its_notes_off_the_page(tmp_path):
    (path,) = saved(tmp_path / "a.pdf")
    pages, pdf = pdf_text(path).split("\f")[:-1], PdfReader(path)
    assert len(pages) == 6 and "By 16.93°" in pages[2] and "for hands" not in pages[1]
    assert [mark.title for mark in pdf.outline][1:5] == ["Tilted?", "Yes", "Two", "Joined"]
    assert "for hands" in pdf.pages[1].annotations[0].get_object()["/Contents"]


def test_a_handout_has_neither_notes_nor_answers(tmp_path):
    slides = Presentation(saved(tmp_path / "a.pptx", lecture()[:3], handout=True)[0]).slides
    assert [slide.shapes.title.text for slide in slides][1:] == ["Tilted?"]
    assert not any(slide.has_notes_slide for slide in slides)
    pages = PdfReader(saved(tmp_path / "a.pdf", lecture()[:3], handout=True)[0]).pages
    assert len(pages) == 2 and not any(page.annotations for page in pages)
    with pytest.raises(Refusal, match="would be empty"):
        saved(tmp_path / "b.pdf", lecture()[2:3], handout=True)


def test_each_numbered_picture_carries_its_own_slide_unless_that_is_private(tmp_path):
    paths = saved(tmp_path / "a.png")
    assert [path.name for path in paths] == [f"a-{k}.png" for k in range(1, 7)]
    opened, slide = open_file(paths[2]), lecture()[2]
    assert (opened.scene, opened.display) == (slide.scene, slide.display) and not opened.lecture
    assert [b"svm-lab-scene" in path.read_bytes() for path in paths[3:]] == [False, False, True]


def test_a_slide_whose_view_has_no_answer_shows_its_plot():
    one_class = Scene.of([[0, 0], [1, 1]], [1, 1])
    for display in (Display(view="street"), Display(view="?"), Display(vary=Vary.parse("C=1,2"))):
        (panel,) = slide_page(Slide(one_class, display, "view")).figure.panels
        assert panel.drawing.scene.size == 2
    image, title = thumbnail(lecture()[1], 160)
    assert (image.width(), image.height(), title) == (160, 90, "Tilted?")


@pytest.mark.parametrize("suffix", [".pptx", ".pdf", ".svg"])
def test_characters_that_no_file_can_hold_do_not_stop_a_deck(tmp_path, suffix):
    odd = "a\ud800\x07\uffff **😀** b"
    (path,) = saved(tmp_path / f"a{suffix}", [Slide(Scene.of(), Display(), "plot", odd, odd, odd)])
    assert path.stat().st_size > 1000


def test_a_slide_draws_every_guide_that_its_file_may_hold():
    guides = tuple((f"line {k}", k, 0.0, k, 1.0) for k in range(MAX_GUIDES))
    (panel,) = slide_page(Slide(example("noisy"), Display(guides=guides))).figure.panels
    assert [line.name for line in panel.drawing.lines] == [name for name, *_ in guides]


def test_a_slide_of_words_has_no_empty_plot():
    page = slide_page(Slide(Scene.of(), title="Today", text="Margins\nKernels"))
    assert (page.title, page.subtitle, page.figure.panels) == ("Today", "", ())


def test_a_long_table_says_how_many_rows_are_left_out(tmp_path):
    names = Table((Column("name", MARKUP, [f"{CHINESE} {k}" for k in range(60)], "text"),))
    page = SlidePage.of(Panels(title="Names", panels=(), table=TableDrawing(table=names)))
    for suffix in (".pptx", ".pdf"):
        write_deck(tmp_path / f"a{suffix}", [page])
    head, *rows, (rest,) = cells_of(Presentation(tmp_path / "a.pptx").slides[0])
    assert head == [MARKUP]
    assert rest.endswith(str(60 - len(rows)))
    assert "rows not shown" in pdf_text(tmp_path / "a.pdf")


def test_a_worked_solution_has_a_native_table_on_a_blank_part_of_its_picture(tmp_path):
    three = Scene.of([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
    (path,) = saved(tmp_path / "a.pptx", [Slide(three, Display(view="worked"), "view")])
    (slide,) = Presentation(path).slides
    assert [row[1:4] for row in cells_of(slide)[1:]] == [
        ["(3, 3)", "+1", "0.25"],
        ["(1, 1)", "−1", "0.25"],
    ]
    (table,) = [shape for shape in slide.shapes if shape.has_table]
    (picture,) = [shape for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.PICTURE]
    image, scale = pixels(BytesIO(picture.image.blob)), picture.image.size[0] / picture.width
    left, top = round((table.left - picture.left) * scale), round((table.top - picture.top) * scale)
    right, bottom = left + round(table.width * scale), top + round(table.height * scale)
    assert image[top:bottom, left:right].min() == 255
    assert image[bottom : bottom + 100, left:right].min() < 150


def test_a_question_shows_no_later_round_and_no_number_of_a_hidden_fit():
    asking = Slide(example("ramp"), Display(round=1), "rounds", kind="question")
    assert slide_page(asking).figure.table.table.row_count == 2
    hidden = Slide(example("ramp"), Display(vary=Vary.parse("C=0.1,10"), hide_fit=True))
    for panel in slide_page(hidden).figure.panels:
        assert (panel.caption, panel.detail, panel.drawing.round) == ("", "", None)


def test_a_chinese_heading_breaks_between_its_words(tmp_path):
    table = TableDrawing(table=Table((Column("objective", "Ramp 目标值", [1.0]),)))
    write_deck(tmp_path / "a.pptx", [SlidePage.of(Panels(title="T", panels=(), table=table))])
    assert cells_of(Presentation(tmp_path / "a.pptx").slides[0])[0] == ["Ramp\v目标值"]
