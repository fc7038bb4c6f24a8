"""What the command line asked the window to open."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine.files.opening import Ambiguous, Opened


@dataclass(frozen=True)
class Launch:
    source: Opened | Ambiguous
    """What was read, with `model` applied. With no source named, the opening example."""
    path: Path | None = None
    example: str | None = None
    lesson: str | None = None
    model: dict[str, Any] = field(default_factory=dict)
    """Settings that override the source's."""
    language: str | None = None
