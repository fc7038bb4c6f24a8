"""What a step says about a scene, so that it stays true whatever the learner has done."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from engine.analysis.compare import Comparison, compare, solve_scene
from engine.lessons.lesson import Claim, Setup, Step, Words, spoken
from engine.lessons.measures import START, Facts, Value
from engine.lessons.wording import Figures, all_hold, fill, is_fillable
from engine.refusal import Checkpoint, carry_on


class Basis(Enum):
    """Which scene a passage's figures come from."""

    LIVE = auto()
    """The one in sight."""
    LESSON = auto()
    """The lesson's own, because the passage does not hold for the one in sight."""
    NONE = auto()
    """The lesson's own, though the passage does not hold even there."""


@dataclass(frozen=True)
class Passage:
    text: str
    basis: Basis


@dataclass(frozen=True)
class Telling:
    """All of a step's words, with their figures filled in."""

    text: Passage
    question: str = ""
    task: str = ""
    done: bool = False
    """The task's goal is met."""
    answer: Passage | None = None


class Teller:
    """Tells one step. It keeps what it has worked out, so use it from one thread at a time."""

    def __init__(self, step: Step, language: str) -> None:
        self._step, self._language = step, language
        self._facts: dict[Setup, Facts] = {}

    def blank(self) -> Telling:
        """The words with a dash for each figure, to read while those are worked out."""
        step, question, task = self._step, self._step.question, self._step.task
        text, asked, to_do = (
            self._filled(words, lambda name: None) if words else ""
            for words in (step.text, question and question.words, task and task.words)
        )
        return Telling(Passage(text, Basis.LIVE), asked, to_do)

    def tell(
        self, setup: Setup, comparison: Comparison, checkpoint: Checkpoint = carry_on
    ) -> Telling:
        """`comparison` is that of `setup`'s scene."""
        step, question, task = self._step, self._step.question, self._step.task
        start = self._own_figures(step.setup, checkpoint)
        live = start
        if not _same(setup, step.setup):
            facts = self._facts.get(setup) or Facts(setup, comparison, step.guides)
            live = partial(self._figure, facts, checkpoint)
        text = self._passage(step.text, step.claims, live, start)
        if question is None:
            return Telling(text)
        asked = self._filled(question.words, start)
        if task is None:
            answer = self._passage(question.answer, question.claims, live, start)
            return Telling(text, asked, answer=answer)
        solution = self._own_figures(task.solution, checkpoint)
        done = all_hold(task.goal, live)
        answer = self._passage(question.answer, task.goal + question.claims, live, solution)
        return Telling(text, asked, self._filled(task.words, start), done, answer)

    def tell_own(self, setup: Setup, checkpoint: Checkpoint = carry_on) -> Telling:
        """Of the step's own setup, or of its task's solution."""
        return self.tell(setup, self._solved(setup, checkpoint).comparison, checkpoint)

    def reworded(
        self, passage: Passage, words: Words | None, setup: Setup, checkpoint: Checkpoint
    ) -> Passage:
        """A passage of `tell_own` in other words, if any. The same claims vouch for them."""
        if words is None:
            return passage
        return Passage(self._filled(words, self._own_figures(setup, checkpoint)), passage.basis)

    def _solved(self, setup: Setup, checkpoint: Checkpoint) -> Facts:
        """The facts of the step's own setup, or of its task's solution."""
        if setup not in self._facts:
            comparison = compare(solve_scene(setup.scene, None, checkpoint), None, checkpoint)
            self._facts[setup] = Facts(setup, comparison, self._step.guides)
        return self._facts[setup]

    def _own_figures(self, setup: Setup, checkpoint: Checkpoint) -> Figures:
        """`setup` is solved only once a figure is asked for."""
        return lambda name: self._figure(self._solved(setup, checkpoint), checkpoint, name)

    def _figure(self, facts: Facts, checkpoint: Checkpoint, name: str) -> Value:
        if name.startswith(START):
            facts = self._solved(self._step.setup, checkpoint)
        return facts.value(name.removeprefix(START), checkpoint)

    def _filled(self, words: Words, figures: Figures) -> str:
        return fill(spoken(words, self._language), figures)

    def _passage(
        self, words: Words, claims: tuple[Claim, ...], live: Figures, own: Figures
    ) -> Passage:
        template = spoken(words, self._language)
        for figures, basis in ((live, Basis.LIVE), (own, Basis.LESSON)):
            if all_hold(claims, figures) and is_fillable(template, figures):
                return Passage(fill(template, figures), basis)
        return Passage(fill(template, own), Basis.NONE)


def _same(a: Setup, b: Setup) -> bool:
    return (a.scene, a.round_index, a.options) == (b.scene, b.round_index, b.options)
