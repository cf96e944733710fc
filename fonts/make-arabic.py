#!/usr/bin/env python3
"""Makes WorksheetArabic-*.ttf from Noto Sans Arabic: `fonts/make-arabic.py FOLDER-OF-ORIGINALS`."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FAMILY = "Worksheet Arabic"
# Arabic, and what names in Persian, Urdu, Pashto, Kurdish and Uyghur add. A word joins up only
# within one font.
ARABIC = (
    "60C,61B,61C,61F-655,660-66C,670,671,679,67C,67E,681,685,686,688,689,691,693,695,696,698,69A,"
    "6A4,6A9,6AB,6AD,6AF,6B5,6BA,6BC,6BE,6C0,6C1,6C3,6C6-6C8,6CB-6CE,6D0,6D2-6D5,6F0-6F9,200C-200F"
)
# Word sets all of a right-to-left run in one font, so these are copied from Noto Sans.
BORROWED = (
    "20-7E,A0,AB,B7,BB,D7,F7,2002,2003,200B,2013,2014,2018,2019,201C,201D,2022,2026,202A-202C,2212"
)
# The original leaves room for piles of vowel signs, and so sets its lines more than 2 ems apart.
ASCENT, DESCENT = 1100, 500

here = Path(__file__).parent
for style in ["Regular", "Bold"]:
    font = TTFont(Path(sys.argv[1]) / f"NotoSansArabic-{style}.ttf", recalcTimestamp=False)
    features = ["ccmp", "locl", "isol", "init", "medi", "fina", "rlig", "kern", "mark", "mkmk"]
    options = subset.Options(layout_features=features, hinting=False, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(ARABIC))
    subsetter.subset(font)

    latin = TTFont(here / f"NotoSans-{style}.ttf")
    glyphs, names = latin.getGlyphSet(), latin.getBestCmap()
    for code in subset.parse_unicodes(BORROWED):
        outline, pen, name = DecomposingRecordingPen(glyphs), TTGlyphPen(None), f"latin{code}"
        glyphs[names[code]].draw(outline)
        outline.replay(pen)
        font["hmtx"][name] = latin["hmtx"][names[code]]
        font["glyf"][name] = pen.glyph()
        for table in font["cmap"].tables:
            table.cmap[code] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)

    lines, windows = font["hhea"], font["OS/2"]
    lines.ascent = windows.sTypoAscender = windows.usWinAscent = ASCENT
    lines.descent = windows.sTypoDescender = -DESCENT
    windows.usWinDescent = DESCENT
    # Under its own name, a program would take the original from the computer in its place.
    renamed = {
        1: FAMILY,
        3: f"{FAMILY} {style}",
        4: f"{FAMILY} {style}",
        6: f"{FAMILY.replace(' ', '')}-{style}",
    }
    for record in font["name"].names:
        record.string = renamed.get(record.nameID, record.string)
    font.save(here / f"{renamed[6]}.ttf")
