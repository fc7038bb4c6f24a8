"""An empty 16:9 deck in the lab's colours. python-pptx's own is 4:3, and names its author."""

import re
from datetime import UTC, datetime
from typing import Any, TypeAlias

from pptx import Presentation
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.util import Pt

from gui.figures.theme import Theme

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height, in points."""

WIDTH, HEIGHT = 960, 540
TITLE: Box = (32, 10, 896, 54)
BODY: Box = (32, 66, 896, 460)
TITLE_SIZE = 26
LAYOUTS = ("Title and Content", "Title Only")
FONT = "Arial"
CHINESE_FONT = "Microsoft YaHei"


def new_deck(theme: Theme) -> Any:
    """Its layouts are `LAYOUTS`."""
    deck: Any = Presentation()
    stretch = Pt(WIDTH) / deck.slide_width
    deck.slide_width, deck.slide_height = Pt(WIDTH), Pt(HEIGHT)
    deck.element.sldSz.attrib.pop("type")
    for layout in list(deck.slide_layouts):
        if layout.name not in LAYOUTS:
            deck.slide_layouts.remove(layout)

    master = deck.slide_master
    title, body, *footers = master.placeholders
    for shape, box in ((title, TITLE), (body, BODY)):
        shape.left, shape.top, shape.width, shape.height = map(Pt, box)
    for shape in footers:
        shape.left, shape.width = round(shape.left * stretch), round(shape.width * stretch)
    title.text_frame.margin_left = title.text_frame.margin_right = 0
    (paragraph,) = master.element.xpath("p:txStyles/p:titleStyle/a:lvl1pPr")
    paragraph.set("algn", "l")
    paragraph.find("{*}defRPr").attrib.update({"sz": f"{TITLE_SIZE}00", "b": "1"})
    master.element.xpath("p:txStyles/p:bodyStyle/a:lvl1pPr/a:defRPr")[0].set("sz", "2400")
    _recolour(master.part.part_related_by(RELATIONSHIP_TYPE.THEME), theme)
    _anonymise(deck)
    return deck


def _recolour(part: Any, theme: Theme) -> None:
    """python-pptx holds a theme only as bytes."""
    colours = {
        **{"dk1": theme.text, "lt1": theme.paper, "dk2": theme.muted, "lt2": theme.panel},
        **{"accent1": theme.positive, "accent2": theme.negative, "accent3": theme.clean},
        **{"accent4": theme.other, "accent5": theme.gold, "accent6": theme.accent},
    }
    xml = part.blob.decode().replace('typeface="Calibri"', f'typeface="{FONT}"')
    xml = xml.replace('typeface="宋体"', f'typeface="{CHINESE_FONT}"')
    for name, colour in colours.items():
        element = f'<a:{name}><a:srgbClr val="{colour[1:].upper()}"/></a:{name}>'
        xml = re.sub(f"<a:{name}>.*?</a:{name}>", element, xml, count=1, flags=re.DOTALL)
    part._blob = xml.encode()


def _anonymise(deck: Any) -> None:
    properties = deck.core_properties
    properties.author = properties.last_modified_by = properties.comments = properties.title = ""
    properties.created = properties.modified = datetime.now(UTC)
    left_over = (RELATIONSHIP_TYPE.THUMBNAIL, RELATIONSHIP_TYPE.PRINTER_SETTINGS)
    for relationships in (deck.part.package._rels, deck.part.rels):
        for key in [key for key, each in relationships.items() if each.reltype in left_over]:
            relationships.pop(key)
