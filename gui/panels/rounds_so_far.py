"""The Rounds table for a question, whose answer may be a later round."""

from engine.table import Column, Table
from gui.i18n import tr


def rounds_so_far(table: Table, shown: int) -> Table:
    """Rounds after the index `shown` keep only their number, so that they can still be chosen."""
    why = tr("This would give the answer away. Predict first, or choose this round.")

    def covered(column: Column) -> Column:
        values = [value if row <= shown else None for row, value in enumerate(column.values)]
        return column.changed(values=values, why_undefined=why)

    numbers, *others = table.columns
    return Table((numbers, *map(covered, others)))
