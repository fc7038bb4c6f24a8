import copy
import random
import re
import tomllib
from pathlib import Path

import pytest

from engine import Refusal
from engine.display import Display
from engine.examples import example
from engine.files.scene_file import save_scene
from engine.lessons import BUILT_IN, load_lesson
from engine.lessons.lesson_file import STEP_KEYS, read_lesson
from engine.lessons.measures import MEASURES
from engine.lessons.telling import Basis, Teller

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "lessons.md").read_text(encoding="utf-8")
SAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
TWO_STEPS = """
title = "Mine"
[[step]]
title = "One"
scene = "ramp"
text = "Fine."
[[step]]
title = "Two"
"""
ASKED = 'text = "a"\nquestion = "q"\nanswer = "a"\n'


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return load_lesson(tmp_path / "mine.toml")

    return load


def told(step, setup, language="en"):
    return Teller(step, language).tell_own(setup)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("", "“text” is missing"),
        ('txet = "a"', "“txet” is not known"),
        ('text = "{widht}"', "“text”: There is no figure called “widht”"),
        ('text = "{width.__class__}"', "A brace near"),
        ('text = "{width[0]}"', "A brace near"),
        ('text = "{width:>999999999}"', "A brace near"),
        ('text = "{__import__}"', "no figure called"),
        (f'text = "{"a" * 1201}"', "past the limit of 1,200"),
        ('text.fr = "a"', "“fr” is not known"),
        ('text = "a"\nclaims = ["1 + 1 == 2"]', "“claims”: This must be written like"),
        ('text = "a"\nclaims = ["width > exit()"]', "no figure called “exit()”"),
        ('text = "a"\nsettings.C = -1', "C must be a positive number"),
        ('text = "a"\nsettings.gamma = -1', "gamma must be a positive"),
        ('text = "a"\nsettings = { C = inf, loss = "ramp" }', "no hard margin"),
        ('text = "a"\nscene = "../secret.svmlab"', "is not known"),
        ('text = "a"\nscene = "gone.svmlab"', "There is no file gone.svmlab"),
        ('text = "a"\nscene = "NAME.svmlab"', "There is no file"),
        ('text = "a"\nedits = [{ add = [[nan, 0]], class = 1 }]', "must be a number from"),
        ('text = "a"\nedits = [{ add = [[0, 0]] }]', "“class” is missing"),
        (f'text = "a"\nedits = [{{ add = {[[0, 0]] * 1999}, class = 1 }}]', "limit of 2,000"),
        ('text = "a"\nselect = { x = [8, 9], y = [8, 9] }', "No point of the scene is there"),
        ('text = "a"\nanswer = "a"', "“answer” also needs “question”"),
        (ASKED + 'choices = ["a", "b"]\ncorrect = 3', "from 1 to 2"),
        (ASKED + 'choices = { en = ["a", "b"], zh_CN = ["a", "b", "c"] }', "same number"),
        (ASKED + 'task = "t"\ngoal = []', "“goal”: This must be written like"),
    ],
)
def test_a_mistake_is_refused_with_its_step_and_its_cause(load, lines, cause):
    with pytest.raises(Refusal, match=rf"^Step 2: .*{re.escape(cause)}"):
        load(TWO_STEPS + lines)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "“title” is missing"),
        ('title = "a"\nstep = []', "[[step]]"),
        ('title = "a"\n\ntext = oops', "at line 3"),
        ('title = "a"\n' + "[[step]]\n" * 61, "past the limit of 60"),
        ("#" * 200_001, "limit of 200 kB"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a" + ".a" * 90_000 + " = 1", "nested too deeply"),
        ("a = " + "9" * 9000, "not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_lesson_is_refused(load, text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        load(text)


def test_an_unknown_name_lists_the_built_in_lessons():
    with pytest.raises(Refusal, match="widest-street, ramp-loss"):
        load_lesson("ramp")


def test_a_file_from_notepad_reads_the_same_and_another_encoding_is_named(load):
    text = (TWO_STEPS + 'text = """街宽\n间隔"""').replace("\n", "\r\n")
    assert load(text, "utf-8-sig").steps[1].text == {"en": "街宽\n间隔"}
    with pytest.raises(Refusal, match="save it as UTF-8"):
        load(text, "gbk")


def test_a_step_may_use_a_scene_saved_beside_the_lesson(load, tmp_path):
    save_scene(tmp_path / "我的.svmlab", example("circles"), Display())
    lesson = load(TWO_STEPS + 'text = "a"\nscene = "我的.svmlab"')
    assert lesson.steps[1].scene == example("circles")


def test_a_step_may_weigh_the_classes_and_take_the_weights_away(load):
    steps = [
        f'[[step]]\ntitle = "a"\ntext = "a"\nscene = "noisy"\nsettings.class_weight = {weights}\n'
        for weights in ('"balanced"', "[1, 5]", '"none"', "[0, 1]")
    ]
    lesson = load('title = "a"\n' + "".join(steps[:3]))
    assert [s.scene.settings.class_weight for s in lesson.steps] == ["balanced", (1, 5), None]
    with pytest.raises(Refusal, match=r"Step 4: .*class weights"):
        load('title = "a"\n' + "".join(steps))


def test_the_manuals_sample_is_a_lesson_whose_claims_hold(load):
    for step in load(SAMPLE).steps:
        assert told(step, step.setup).text.basis is Basis.LIVE
        if step.task:
            assert told(step, step.task.solution).answer.basis is Basis.LIVE


@pytest.mark.parametrize(
    ("C", "text"), [("0.1", "0.1"), ("1e4", "10000"), ("12345", "12345"), ("1e-5", "1e−5")]
)
def test_a_setting_is_written_as_under_the_plot(load, C, text):
    step = load(TWO_STEPS + f'text = "{{C}}"\nsettings.C = {C}').steps[1]
    assert told(step, step.setup).text.text == text


def test_the_manual_lists_every_key_and_figure():
    assert [name for name in (*STEP_KEYS, *MEASURES) if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("scene", ["empty", "ramp"])
def test_every_figure_is_a_number_or_a_dash(load, scene):
    names = list(MEASURES)
    for some in (names[:30], names[30:60], names[60:]):
        text = " ".join(f"{{{name}}}" for name in some)
        lines = f'scene = "{scene}"\ntext = "{text}"\noptions = {{ starts = 10, epochs = 5 }}'
        step = load(TWO_STEPS + lines).steps[1]
        for word in told(step, step.setup).text.text.split():
            assert re.fullmatch(r"–|−?[\d,.]+(e−?\d+)?[°%]?", word)


@pytest.mark.parametrize("name", BUILT_IN)
def test_both_languages_are_complete_and_quote_the_same_figures(name):
    for step in load_lesson(name).steps:
        asked = [step.question.words, step.question.answer] if step.question else []
        for words in (step.title, step.text, *asked, *([step.task.words] if step.task else [])):
            english, chinese = (set(re.findall(r"\{(\w+)", words[k])) for k in ("en", "zh_CN"))
            assert english == chinese, step.title
            assert re.search("[\u4e00-\u9fff]", words["zh_CN"])


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_tasks_own_solution_meets_its_goal_and_bears_out_its_answer(name):
    for step in load_lesson(name).steps:
        if step.task:
            telling = told(step, step.task.solution, "zh_CN")
            assert telling.done and telling.answer.basis is Basis.LIVE, step.title


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def test_a_damaged_lesson_is_read_or_refused_and_nothing_else(load, tmp_path):
    rng = random.Random(7)
    junk = [None, True, -1, 0, 10**30, 1e308, float("nan"), "", "{", "outliers", [], [[]], {}]
    junk += [[0, 0], [[0, 0]], [{}], {"x": 1}, {"en": 1}, {"en": {}}, [["a", "b"]], "a\0.svmlab"]
    steps = [
        {"scene": "ramp", **step}
        for name in BUILT_IN
        for step in tomllib.loads((ROOT / f"assets/lessons/{name}.toml").read_text("utf-8"))["step"]
    ]
    refused = 0
    for _ in range(1500):
        data = {"title": "a", "step": [copy.deepcopy(rng.choice(steps))]}
        holder, key = rng.choice(list(places_in(data)))
        holder[key] = rng.choice(junk)
        if holder[key] is None:
            del holder[key]
        at = rng.randrange(len(SAMPLE))
        try:
            if rng.random() < 0.8:
                read_lesson(data, tmp_path / "a.toml")
            else:
                load(SAMPLE[:at] + rng.choice('{}[]".=\n\0-9') + SAMPLE[at + rng.randrange(9) :])
        except Refusal as refusal:
            refused += 1
            assert len(str(refusal)) < 400
    assert 500 < refused < 1500
