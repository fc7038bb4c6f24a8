import getpass
import zipfile

import pytest
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER

from engine.refusal import carry_on
from engine.table import Column, Table
from gui.export.deck import Slide, write_deck
from tests.gui.exporting import CHINESE, MARKUP, exported, pdf_text, subject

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
        "10 outliers tilt the hinge boundary by 16.93°; ramp tilts it by 0.00°",
        "Hinge beside ramp",
        *(f"Round {k} of 3" for k in (1, 2, 3)),
        "Rounds",
        "Compare",
    ]
    assert slides[7].shapes.title.text == subject().report("loss", carry_on).sentence
    assert [row[4] for row in cells_of(slides[5])] == ["‖w‖", "0.685", "1.191", "2.153"]
    assert cells_of(slides[6])[2][:2] == ["Hinge", "16.93°"]
    for slide in slides:
        assert slide.shapes.title.placeholder_format.type == PP_PLACEHOLDER.TITLE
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


def odd_slides():
    names = Table((Column("name", MARKUP, [f"{CHINESE} {k}" for k in range(60)], "text"),))
    picture = subject().question(carry_on).picture()
    return [
        Slide(f"{MARKUP} {CHINESE}", picture, notes="Drag the outlier \x07 far away."),
        Slide("Names", table=names),
        Slide("Only words", notes="Predict what happens."),
        Slide("", picture, names),
    ]


def test_slides_keep_users_text_and_say_how_many_rows_are_left_out(tmp_path):
    write_deck(tmp_path / "a.pptx", odd_slides())
    first, names, words, _ = Presentation(tmp_path / "a.pptx").slides
    assert first.shapes.title.text == f"{MARKUP} {CHINESE}"
    head, *rows, (rest,) = cells_of(names)
    assert head == [MARKUP]
    assert rest.endswith(str(60 - len(rows)))
    assert words.placeholders[1].text == "Predict what happens."


def test_a_pdf_deck_has_a_page_for_each_slide_with_its_notes_on_it(tmp_path):
    write_deck(tmp_path / "a.pdf", odd_slides())
    pages = pdf_text(tmp_path / "a.pdf").split("\f")[:-1]
    assert len(pages) == 4
    assert "Drag the outlier" in pages[0]
    assert "rows not shown" in pages[1]
    assert "Predict what happens." in pages[2]
