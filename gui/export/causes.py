"""Why an export can be refused."""

from engine.refusal import Cause


class ExportCause(Cause):
    UNKNOWN_FORMAT = "The extension of {name} is not a format. The formats are: {choices}."
    UNKNOWN_VIEW = "There is no view “{name}”. The views are: {choices}."
    UNKNOWN_SIZE = "“{name}” is not a size. Give pixels, such as 1920x1080, or one of: {choices}."
    BAD_SIZE = (
        "A picture cannot be {width}x{height}: each side runs from {least} to {most} pixels, "
        "and is at most {aspect} times the other."
    )
    BAD_TEXT_SIZE = "The text size runs from {least} to {most} percent, not {value}."
    NOT_ANIMATED = "The view “{name}” does not move. A GIF can show: {choices}."
    NO_DRAG = "There is no drag to show yet. Drag a point or a slider, then export."
    LAYOUT_FORMAT = "The layout “{layout}” is saved as: {choices}."
    LAYOUT_VIEW = "The layout “{layout}” shows the rounds, not the view “{name}”."
    UNKNOWN_OPTION = "There is no option “{name}”. The options are: {choices}."
    OTHER_VIEWS_OPTION = "The option “{name}” belongs to the view “{view}”, which is not exported."
    BAD_OPTION = "The option “{name}” cannot be “{value}”. It takes: {choices}."
    NO_SUCH_ROUND = "There is no round {value}: the rounds of this fit run from 1 to {last}."
    UNKNOWN_LAYER = "There is no layer “{name}”. The layers are: {choices}."
    BAD_RANGE = "“{name}” is not a range. Give XMIN,XMAX,YMIN,YMAX, each minimum below its maximum."
    RANGE_LIMITS = "The range “{name}” is too narrow or too wide to draw."
    VARY_ALONE = "Panels side by side show the plot. They go with no other view, layout or GIF."
    NO_PANELS = "Nothing is side by side yet. Choose a setting to vary, then export."
    HANDOUT_FORMAT = "A handout is a deck: a .pptx or a .pdf file, or pictures with --layout deck."
    ONLY_ANSWERS = "Every slide is an answer, so the handout would be empty."
    OVERWRITES_SOURCE = "{name} is the file being read. Choose another name for the export."
