"""The SVG that SDL and a browser draw alike. SDL skips or spoils the rest without a word."""

import re
from xml.etree import ElementTree

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
GRADIENTS = {"linearGradient", "radialGradient"}
ELEMENTS = {"svg", "defs", "g", "stop", *SHAPES, *GRADIENTS}
IGNORED_BY_SDL = {"clip-path", "mask", "filter", "fx", "fy", "style"}
PAINT = re.compile(r"none|#[0-9a-fA-F]{6}|url\(#[\w-]+\)")


def faults_in(svg):
    root = ElementTree.fromstring(svg)
    faults = [] if set(root.attrib) == {"viewBox"} else ["the root may only have a viewBox"]
    for element in root.iter():
        tag, given = element.tag.rpartition("}")[2], element.attrib
        faults += [tag] * (tag not in ELEMENTS) + sorted(IGNORED_BY_SDL & set(given))
        paints = (given[name] for name in ("fill", "stroke", "stop-color") if name in given)
        faults += [paint for paint in paints if not PAINT.fullmatch(paint)]
        if tag in GRADIENTS and given.get("gradientUnits") != "userSpaceOnUse":
            lengths = (given.get(name, "0") for name in ("x1", "y1", "x2", "y2", "cx", "cy", "r"))
            faults += [f"gradient at {each}" for each in lengths if each != "0" and "%" not in each]
    return faults
