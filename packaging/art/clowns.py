"""Writes the 16 clown cards into resources/cards: `python packaging/art/clowns.py`."""

from dataclasses import dataclass

from halli_qt.paths import resource
from halli_qt.rules.cards import Clown, Colour

INK = "#2B1B3D"
WHITE = "#FFFFFF"


@dataclass(frozen=True)
class Costume:
    main: str
    shade: str
    emblem_colour: str
    emblem: str  # a path within 50 units of the origin


HEART = "M0-24C12-52 50-42 48-12C46 12 18 30 0 44C-18 30-46 12-48-12C-50-42-12-52 0-24Z"
RING = "M0-44A44 44 0 1 0 0 44A44 44 0 1 0 0-44ZM0-21A21 21 0 1 1 0 21A21 21 0 1 1 0-21Z"
STAR = "M0-46 14-16 48-12 23 11 30 44 0 27-30 44-23 11-48-12-14-16Z"
TRIANGLE = "M0-45 49 40H-49Z"
LIGHTNING = "M-13-45H29L11-13H38L-20 48-7 9H-35Z"
MOON = "M10-44A45 45 0 1 0 43 17A36 36 0 0 1 10-44Z"
FLOWER = (
    "M-15-19A18 18 0 1 1 15-19A18 18 0 1 1 24 10A18 18 0 1 1 0 27A18 18 0 1 1-24 10"
    "A18 18 0 1 1-15-19ZM0-9A11 11 0 1 0 0 13A11 11 0 1 0 0-9Z"
)
SQUARE = "M-38-38H38V38H-38Z"

# The colours differ in lightness as well as hue, which keeps them apart for colour-blind players.
COSTUMES = {
    Colour.RED: Costume("#E62A1E", "#BF1A18", WHITE, HEART),
    Colour.ORANGE: Costume("#FF9214", "#EB760A", INK, RING),
    Colour.YELLOW: Costume("#FFE92E", "#F2CD14", INK, STAR),
    Colour.GREEN: Costume("#0FA968", "#088A55", WHITE, TRIANGLE),
    Colour.BLUE: Costume("#2E96FF", "#1A78E0", WHITE, LIGHTNING),
    Colour.PURPLE: Costume("#6B26A6", "#521A85", WHITE, MOON),
    Colour.PINK: Costume("#FFA3CF", "#F582BA", INK, FLOWER),
    Colour.BROWN: Costume("#653A1A", "#4D2A11", WHITE, SQUARE),
}

BODY = "M14 348C8 290 18 228 82 208H168C232 228 242 290 236 348Z"
HEAD = "M125 76C163 76 186 102 186 139C186 177 160 202 125 202S64 177 64 139C64 102 87 76 125 76Z"
HAIR = "M92 86A22 22 0 0 0 52 85A23 23 0 0 0 25 117A22 22 0 0 0 30 156A22 22 0 0 0 66 172L100 150Z"
HAT = "M78 84Q100 52 125 24Q150 52 172 84Z"


def mirrored(shapes: str) -> str:
    """The left half of the clown and its reflection."""
    return f'{shapes}\n<g transform="matrix(-1 0 0 1 250 0)">{shapes}</g>'


def body(costume: Costume) -> str:
    sleeve = f"""
<path d="M14 348C11 318 12 288 20 264C26 296 40 312 54 312V348Z" fill="{costume.shade}"
 stroke="none"/>
<path d="M57 280Q51 312 54 348" stroke-width="4"/>"""
    return f"""
<path d="{BODY}" fill="{costume.main}" stroke="none"/>
<path d="M48 226Q125 262 202 226Q188 214 168 208H82Q62 214 48 226Z" fill="{costume.shade}"
 stroke="none"/>{mirrored(sleeve)}
<path d="{BODY}"/>
<path d="{costume.emblem}" transform="translate(125 288) scale(1.06)"
 fill="{costume.emblem_colour}" fill-rule="evenodd" stroke-width="4"/>
<path d="M76 184C52 184 46 208 64 213C62 229 84 234 93 223C97 237 120 237 125 225
C130 237 153 237 157 223C166 234 188 229 186 213C204 208 198 184 174 184Z" fill="{WHITE}"/>
<path d="M64 213 82 200M93 223 102 207M125 225V211M157 223 148 207M186 213 168 200"
 stroke-width="3"/>"""


def head(costume: Costume) -> str:
    hair = f"""
<path d="{HAIR}" fill="{costume.main}"/>
<path d="M38 128Q34 144 50 146M48 106Q54 96 66 102" stroke="{costume.shade}"/>"""
    make_up = f"""
<ellipse cx="102" cy="122" rx="17" ry="21" fill="{WHITE}" stroke="none"/>
<circle cx="80" cy="150" r="10" fill="#FF9E8A" stroke="none"/>"""
    return f"""{mirrored(hair)}
<path d="{HEAD}" fill="#FFD9B8" stroke="none"/>
<path d="M166 92C196 122 192 200 125 202C172 186 184 134 166 92Z" fill="#F5BE96" stroke="none"/>
{mirrored(make_up)}
<path d="{HEAD}"/>"""


def expression(happy: bool) -> str:
    eye = f"""
<ellipse cx="104" cy="124" rx="8" ry="11" fill="{INK}" stroke="none"/>
<circle cx="106" cy="119" r="3.2" fill="{WHITE}" stroke="none"/>"""
    if happy:
        brow = '<path d="M90 107Q100 99 112 105" stroke-width="4"/>'
        mouth = f"""
<path d="M84 158Q88 146 102 152H148Q162 146 166 158C166 182 146 196 125 196S84 182 84 158Z"
 fill="{WHITE}" stroke="none"/>
<path d="M94 159Q125 168 156 159C152 180 138 188 125 188S98 180 94 159Z" fill="#6E1630"
 stroke-width="4"/>
<path d="M111 182Q125 171 139 182Q125 190 111 182Z" fill="#FF7D86" stroke="none"/>"""
    else:
        brow = '<path d="M88 111Q104 109 113 98" stroke-width="4"/>'
        mouth = f"""
<path d="M100 182Q125 156 150 182" stroke="{WHITE}" stroke-width="22"/>
<path d="M102 182Q125 158 148 182" stroke-width="7"/>
<path d="M156 134C168 150 167 159 158 160C149 160 147 150 156 134Z" fill="#9ADCFF"
 stroke-width="2.5"/>"""
    return f"""{mirrored(eye + brow)}{mouth}
<circle cx="125" cy="144" r="15" fill="#F03A35" stroke-width="4"/>
<ellipse cx="120" cy="139" rx="4.5" ry="3.5" fill="#FFD0C8" stroke="none"/>"""


def hat(costume: Costume) -> str:
    return f"""
<path d="{HAT}" fill="{costume.main}" stroke="none"/>
<path d="M125 24Q150 52 172 84H146Q140 52 125 24Z" fill="{costume.shade}" stroke="none"/>
<path d="{HAT}"/>
<path d="M70 84Q125 62 180 84C187 88 183 99 175 97Q125 80 75 97C67 99 63 88 70 84Z"
 fill="{WHITE}" stroke-width="4.5"/>
<circle cx="125" cy="23" r="12" fill="{WHITE}" stroke-width="4.5"/>"""


def clown_svg(clown: Clown) -> str:
    costume = COSTUMES[clown.colour]
    bald_patch = '<path d="M106 88Q116 84 128 85" stroke="#FFF1E0"/>'
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">
<!-- Written by packaging/art/clowns.py. -->
<g fill="none" stroke="{INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">
<rect x="2" y="2" width="246" height="346" rx="20" fill="#FFF6E3" stroke-width="4"/>
<g transform="translate(0 -1)">{body(costume)}</g>
{head(costume)}
{expression(clown.happy)}
{hat(costume) if clown.happy else bald_patch}
</g>
</svg>
"""


def main() -> None:
    for colour in Colour:
        for clown in (Clown(colour, happy=True), Clown(colour, happy=False)):
            resource(f"cards/{clown}.svg").write_text(clown_svg(clown), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
