"""The row of thumbnails: click one to go to it, and drag it to another place."""

from html import escape

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from gui.figures.theme import Stroke, font
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.style import ThemedStyleSheet
from gui.slides.editor import SlideEditor
from gui.slides.thumbnails import Thumbnails

NUMBER_WIDTH, MARGIN = 22, 3
BAR_HEIGHT = 8
"""Of the scroll bar, as in `STYLE`."""
EDGE_SCROLL_MS, EDGE_WIDTH = 16, 30
DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
STYLE = """
QListWidget {{ background: transparent; }}
QScrollBar {{ background: transparent; height: 8px; }}
QScrollBar::handle {{ background: {t.rule}; border-radius: 3px; min-width: 30px; margin: 1px 0; }}
QScrollBar::handle:hover {{ background: {t.muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""


class SlideList(QListWidget):
    menu_requested = Signal(QPoint)

    def __init__(self, lab: Lab, editor: SlideEditor, thumbnails: Thumbnails) -> None:
        super().__init__()
        self._lab, self._editor, self._thumbnails = lab, editor, thumbnails
        self.has_changes = False
        """The screen differs from the current slide, whose frame is then dashed."""
        self._pressed: tuple[int, QPoint] | None = None
        """The slide under the mouse button, and where that went down."""
        self._dragged_to: QPoint | None = None
        self._scrolling = QTimer(self, interval=EDGE_SCROLL_MS)
        self._scrolling.timeout.connect(self._scroll_at_edge)
        self.setAccessibleName(tr("Slides"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Cards(self))
        self.setMinimumSize(100, 40)
        self.horizontalScrollBar().valueChanged.connect(self._follow_scroll)
        self.currentRowChanged.connect(self._follow_keys)
        thumbnails.arrived.connect(self.viewport().update)
        lab.document.lecture_changed.connect(self._show_slides)
        ThemedStyleSheet(self, lab.view.theme, STYLE)
        self._show_slides()

    @property
    def card_size(self) -> QSize:
        height = self.height() - BAR_HEIGHT
        return QSize(NUMBER_WIDTH + round((height - 2 * MARGIN) * 16 / 9) + 2 * MARGIN, height)

    def paint_card(self, painter: QPainter, index: int, cell: QRectF) -> None:
        lecture, theme = self._editor.lecture, self._lab.view.theme.value
        if index >= len(lecture.slides):
            return  # a progress bar repaints the window at once, even before the list has followed
        is_current = index == lecture.current
        card = cell.adjusted(NUMBER_WIDTH + MARGIN, MARGIN, -MARGIN, -MARGIN)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.fillRect(card, theme.color("paper"))
        if thumbnail := self._thumbnails.of(lecture.slides[index]):
            size = (card.size() * self.devicePixelRatioF()).toSize()
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(card, thumbnail.image.scaled(size, mode=smooth))
        else:
            painter.setFont(font(11))
            painter.setPen(theme.color("muted"))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(card.adjusted(4, 2, -4, -2), flags, lecture.slides[index].title or "…")
        dashed = is_current and self.has_changes
        ring = Stroke("accent", 3.5 if self.hasFocus() else 2.5, "dash" if dashed else "solid")
        painter.setPen(theme.pen(ring if is_current else Stroke("rule", 1)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(card, 4, 4)
        painter.setFont(font(13 if index < 99 else 10, bold=is_current))
        painter.setPen(theme.color("accent" if is_current else "muted"))
        number = QRectF(cell.left(), card.top(), NUMBER_WIDTH - 1, 18)
        painter.drawText(number, Qt.AlignmentFlag.AlignRight, str(index + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._pressed is None or self._dragged_to is None:
            return
        width, height = self.card_size.toTuple()
        x = self._gap_at(self._dragged_to) * width - self.horizontalOffset() + 3
        with QPainter(self.viewport()) as painter:
            painter.setOpacity(0.6)
            ghost = QRectF(self._dragged_to.x() - width / 2, 0, width, height)
            self.paint_card(painter, self._pressed[0], ghost)
            painter.setOpacity(1)
            painter.setPen(self._lab.view.theme.value.pen(Stroke("accent", 4)))
            painter.drawLine(QPointF(x, 0), QPointF(x, height))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self._scroll_to_current()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and self.indexAt(at).isValid():
            self._pressed = self.indexAt(at).row(), at

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._pressed and (
            self._dragged_to is not None
            or (at - self._pressed[1]).manhattanLength() >= QApplication.startDragDistance()
        ):
            self._dragged_to = at
            self._scrolling.start()
            self._scroll_at_edge()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, dragged_to = self._pressed, self._dragged_to
        self._end_drag()
        if pressed and dragged_to is not None:
            gap = self._gap_at(dragged_to)
            self._editor.move(pressed[0], gap - (gap > pressed[0]))
        elif pressed:
            self._go_to(pressed[0])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The menu is the current slide's, so a click on another goes there first."""
        row = self.indexAt(event.pos()).row()
        if event.reason() == event.Reason.Mouse and row not in (-1, self._editor.lecture.current):
            self._go_to(row)
        self.menu_requested.emit(event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        moved = event.angleDelta() if event.pixelDelta().isNull() else event.pixelDelta()
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() - max(moved.x(), moved.y(), key=abs))

    def event(self, event: QEvent) -> bool:
        # Here these keys delete the slide, and not the selected points.
        overrides = event.type() == QEvent.Type.ShortcutOverride
        if overrides and isinstance(event, QKeyEvent) and event.key() in DELETE_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self._editor.lecture.current
        if event.key() == Qt.Key.Key_Escape and self._pressed:
            self._end_drag()
        elif event.key() in DELETE_KEYS and current is not None:
            self._editor.delete(current)
        elif event.text().strip():
            event.ignore()  # a list would search for it
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QEvent) -> None:
        self.viewport().update()  # a list would go to its first row

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (index := self.indexAt(event.pos())).isValid():
            slide = self._editor.lecture.slides[index.row()]
            thumbnail = self._thumbnails.of(slide)
            title = slide.title or (thumbnail.title if thumbnail else "")
            hint = tr("Click to go to this slide as it was kept. Drag to move it.")
            QToolTip.showText(event.globalPos(), f"<b>{escape(title[:200])}</b><br>{hint}", self)
            return True
        return super().viewportEvent(event)

    def _go_to(self, index: int) -> None:
        if index != self._editor.lecture.current or self._editor.has_changes:
            self._lab.document.go_to_slide(index)

    def _follow_keys(self, index: int) -> None:
        if index >= 0:
            self._go_to(index)

    def _gap_at(self, at: QPoint) -> int:
        gap = round((at.x() + self.horizontalOffset()) / self.card_size.width())
        return min(max(gap, 0), self.count())

    def _scroll_at_edge(self) -> None:
        if self._dragged_to is not None:
            x, bar = self._dragged_to.x(), self.horizontalScrollBar()
            past = min(x - EDGE_WIDTH, 0) + max(x - self.width() + EDGE_WIDTH, 0)
            bar.setValue(bar.value() + past // 2)
            self.viewport().update()

    def _end_drag(self) -> None:
        self._pressed = self._dragged_to = None
        self._scrolling.stop()
        self.viewport().update()

    def _follow_scroll(self) -> None:
        self._thumbnails.clear_queue()
        self.viewport().update()

    def _show_slides(self) -> None:
        lecture = self._editor.lecture
        self._end_drag()
        with QSignalBlocker(self):
            while self.count() > len(lecture.slides):
                self.takeItem(self.count() - 1)
            numbers = range(self.count() + 1, len(lecture.slides) + 1)
            self.addItems([tr("Slide {k}").format(k=k) for k in numbers])
            self.setCurrentRow(-1 if lecture.current is None else lecture.current)
        self._scroll_to_current()

    def _scroll_to_current(self) -> None:
        """With a part of each neighbour in sight, so that a click can always go on."""
        if (row := self.currentRow()) >= 0:
            self.executeDelayedItemsLayout()
            width, bar = self.card_size.width(), self.horizontalScrollBar()
            lowest = round((row + 1.5) * width) - self.viewport().width()
            bar.setValue(min(max(bar.value(), lowest), round((row - 0.5) * width)))


class _Cards(QStyledItemDelegate):
    def __init__(self, slides: SlideList) -> None:
        super().__init__(slides)
        self._slides = slides

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._slides.card_size

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        cell = QRectF(QPointF(option.rect.topLeft()), self._slides.card_size)
        self._slides.paint_card(painter, index.row(), cell)
