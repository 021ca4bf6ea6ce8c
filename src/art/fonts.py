"""Makes resources/fonts from Debian's fonts-inter and fonts-jetbrains-mono. It needs fontTools.

Usage: python3 src/art/fonts.py /usr/share/fonts resources/fonts
"""
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

# Latin, Greek and Cyrillic, then punctuation, currencies, arrows, mathematics, keys and shapes.
KEPT = [*range(0x20, 0x530), *range(0x1E00, 0x1F00), *range(0x2000, 0x2800)]
# Symbols that the window shows and a font may lack, each with the characters that may be drawn for it.
ALIASES = {"␤": "↵⏎↩", "␍": "⇤←", "␉": "⇥→"}

source, target = map(Path, sys.argv[1:])
for family in ("Inter", "JetBrainsMono"):
    for style in ("Regular", "Bold", "Italic", "BoldItalic"):
        file = next(source.rglob(f"{family}-{style}.?tf"))
        font = TTFont(file, recalcTimestamp=False)
        for table in font["cmap"].tables:
            for symbol, similar in ALIASES.items():
                glyphs = [table.cmap[ord(each)] for each in similar if ord(each) in table.cmap]
                if glyphs and ord(symbol) not in table.cmap:
                    table.cmap[ord(symbol)] = glyphs[0]
        # Ligatures are left out, so that each character of a file is drawn as itself.
        options = subset.Options(layout_features=["mark", "mkmk"], name_IDs=["*"], notdef_outline=True)
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=KEPT)
        subsetter.subset(font)
        font.save(target / file.name)
