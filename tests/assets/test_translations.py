import ast
import re
import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest

from assets.translations.update import CATALOGUE, ROOT, release, source_files, update

ADVICE = "run python -m assets.translations.update: see docs/translating.md"


def messages(catalogue):
    """Each English text and its sense, with its translation if that is finished."""
    return {
        (each.findtext("source"), each.findtext("comment")): (
            "" if each.find("translation").get("type") else each.findtext("translation")
        )
        for each in ElementTree.parse(catalogue).iter("message")
    }


def translations():
    return [(english, chinese) for (english, _), chinese in messages(CATALOGUE).items() if chinese]


def placeholders(template):
    return {tuple(field) for _, *field in Formatter().parse(template) if field[0] is not None}


def calls_of_tr():
    for path in [ROOT / "main.py", *source_files()]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                yield path.relative_to(ROOT).as_posix(), node


@pytest.fixture
def copy(tmp_path):
    return tmp_path / shutil.copy(CATALOGUE, tmp_path)


def test_every_string_of_the_source_is_translated_and_none_is_obsolete(copy):
    update(copy)
    wanted, there = messages(copy), messages(CATALOGUE)
    assert [key for key in wanted if not there.get(key)] == [], ADVICE
    assert [key for key in there if key not in wanted] == [], ADVICE


def test_the_compiled_translation_is_that_of_the_catalogue(copy):
    release(copy)
    compiled, shipped = (each.with_suffix(".qm").read_bytes() for each in (copy, CATALOGUE))
    assert compiled == shipped, ADVICE


def test_tr_is_given_only_literals_so_that_lupdate_sees_them():
    hidden = [
        (name, ast.unparse(call))
        for name, call in calls_of_tr()
        if call.keywords or not all(isinstance(each, ast.Constant) for each in call.args)
    ]
    assert hidden == [("gui/i18n.py", "tr(refusal.cause.value)")]


def test_no_literal_is_where_lupdate_misses_it_as_in_an_f_string():
    known = {english for english, _ in messages(CATALOGUE)}
    literals = [(name, getattr(call.args[0], "value", None)) for name, call in calls_of_tr()]
    assert [each for each in literals if isinstance(each[1], str) and each[1] not in known] == []


def test_a_translation_has_the_placeholders_of_its_source():
    assert [pair for pair in translations() if placeholders(pair[0]) != placeholders(pair[1])] == []


def test_a_translation_keeps_the_mnemonic_of_its_source():
    def mnemonics(text):
        return [letter.upper() for letter in re.findall(r"&(\w)", text)]

    assert [pair for pair in translations() if mnemonics(pair[0]) != mnemonics(pair[1])] == []


def test_chinese_has_full_width_punctuation():
    narrow = re.compile(r"[一-鿿][,.;:?!]|[,;:?!] ?[一-鿿]")
    assert [chinese for _, chinese in translations() if narrow.search(chinese)] == []


def test_the_catalogue_names_no_files_or_lines():
    assert ElementTree.parse(CATALOGUE).find(".//location") is None
