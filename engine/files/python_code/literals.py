"""Values as Python source."""

from collections.abc import Iterable

from engine.table import format_exact

LINE_LENGTH = 88


def numbers(values: Iterable[float]) -> str:
    return ", ".join(map(format_exact, values))


def string(text: str) -> str:
    literal = repr(text)
    return literal if '"' in literal else f'"{literal[1:-1]}"'


def assigned_array(name: str, items: list[str]) -> str:
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(item) + 2 <= LINE_LENGTH:
            lines[-1] += f" {item},"
        else:
            lines.append(f"    {item},")
    if len(lines) == 1 and len(name) + len(lines[0]) + 10 <= LINE_LENGTH:
        return f"{name} = np.array([{', '.join(items)}])"
    return "\n".join([f"{name} = np.array([", *lines, "])"])
