"""Writes the 16 clown cards into resources/cards: `python packaging/art/clowns.py`."""

from dataclasses import dataclass

from halli_qt.paths import resource
from halli_qt.rules.games.junior import Clown, Colour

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

# For colour-blind players the colours differ in lightness too, and of those that still come close
# (orange and pink, green and blue) one has a dark emblem and the other a white one.
COSTUMES = {
    Colour.RED: Costume("#E62A1E", "#BF1A18", WHITE, HEART),
    Colour.ORANGE: Costume("#FF9214", "#EB760A", INK, RING),
    Colour.YELLOW: Costume("#FFE92E", "#F2CD14", INK, STAR),
    Colour.GREEN: Costume("#0FA968", "#088A55", WHITE, TRIANGLE),
    Colour.BLUE: Costume("#3FA2FF", "#2484EB", INK, LIGHTNING),
    Colour.PURPLE: Costume("#6B26A6", "#521A85", WHITE, MOON),
    Colour.PINK: Costume("#FFA3CF", "#F582BA", WHITE, FLOWER),
    Colour.BROWN: Costume("#653A1A", "#4D2A11", WHITE, SQUARE),
}

TORSO = "M58 348C54 300 60 236 84 208H166C190 236 196 300 192 348Z"
SLEEVE = "M84 210C40 214 12 256 14 300Q15 312 22 320L62 316Z"
HEAD = "M125 80C168 80 192 106 192 144C192 182 164 206 125 206S58 182 58 144C58 106 82 80 125 80Z"
WIG = (
    "M64 180A21 21 0 0 1 28 158A23 23 0 0 1 27 117A22 22 0 0 1 54 82A25 25 0 0 1 100 68"
    "A35 35 0 0 1 150 68A25 25 0 0 1 196 82A22 22 0 0 1 223 117A23 23 0 0 1 222 158"
    "A21 21 0 0 1 186 180Z"
)
FRINGE = "M80 88A19 19 0 0 0 108 89A23 23 0 0 0 142 89A19 19 0 0 0 170 88"
HAT = "M76 82Q96 46 125 20Q154 46 174 82Z"


def mirrored(shapes: str) -> str:
    """The left half of the clown and its reflection."""
    return f'{shapes}\n<g transform="matrix(-1 0 0 1 250 0)">{shapes}</g>'


def body(costume: Costume) -> str:
    arm = f"""
<path d="{SLEEVE}" fill="{costume.main}"/>
<g fill="{costume.shade}" stroke="none"><circle cx="50" cy="242" r="7"/>
<circle cx="32" cy="268" r="7"/><circle cx="48" cy="286" r="7"/></g>"""
    glove = f"""
<path d="M24 312C14 326 20 339 30 335C33 342 43 342 46 335C56 340 61 332 58 325
C70 326 70 312 56 308Z"
 fill="{WHITE}" stroke-width="4"/>
<path d="M30 335 32 326M46 335 45 326" stroke-width="3"/>
<path d="M17 304Q36 297 57 300Q63 306 57 312Q38 310 20 316Q12 311 17 304Z" fill="{WHITE}"
 stroke-width="4"/>"""
    return f"""{mirrored(arm)}
<path d="{TORSO}" fill="{costume.main}" stroke="none"/>
<path d="M73 228Q125 258 177 228L166 208H84Z" fill="{costume.shade}" stroke="none"/>
<path d="{TORSO}" stroke-width="4"/>{mirrored(glove)}
<path d="{costume.emblem}" transform="translate(125 291)" fill="{costume.emblem_colour}"
 fill-rule="evenodd" stroke-width="4"/>
<path d="M76 186C52 186 46 210 64 215C62 231 84 236 93 225C97 239 120 239 125 227
C130 239 153 239 157 225C166 236 188 231 186 215C204 210 198 186 174 186Z" fill="{WHITE}"/>
<path d="M64 215 78 205M93 225 99 213M125 227V215M157 225 151 213M186 215 172 205"
 stroke-width="3"/>"""


def head(costume: Costume) -> str:
    curls = f"""
<path d="M35 132Q32 148 46 152M42 112Q42 98 56 98M68 80Q78 72 88 78" stroke="{costume.shade}"/>"""
    make_up = f"""
<ellipse cx="99" cy="132" rx="17" ry="19" fill="{WHITE}" stroke="none"/>
<circle cx="76" cy="158" r="11" fill="#FF9E8A" stroke="none"/>"""
    return f"""
<path d="{WIG}" fill="{costume.main}"/>{mirrored(curls)}
<path d="{HEAD}" fill="#FFDDBF" stroke="none"/>
<path d="M170 95C204 124 198 204 125 206C178 192 192 138 170 95Z" fill="#F7C49E" stroke="none"/>
{mirrored(make_up)}
<path d="{HEAD}"/>"""


def fringe(costume: Costume) -> str:
    return f"""
<path d="{FRINGE}Q125 56 80 88Z" fill="{costume.main}" stroke="none"/>
<path d="{FRINGE}" stroke-width="4.5"/>"""


def expression(happy: bool) -> str:
    eye = f'<ellipse cx="100" cy="133" rx="10" ry="12.5" fill="{INK}" stroke="none"/>'
    glints = f"""
<g fill="{WHITE}" stroke="none"><circle cx="103" cy="128" r="4"/>
<circle cx="153" cy="128" r="4"/></g>"""
    if happy:
        brow = '<path d="M86 115Q95 107 108 110" stroke-width="4"/>'
        mouth = f"""
<path d="M98 169Q125 204 152 169Z" fill="{WHITE}" stroke="{WHITE}" stroke-width="24"/>
<path d="M98 167Q125 177 152 167C148 185 137 192 125 192S102 185 98 167Z" fill="#8A1C38"
 stroke-width="4"/>
<path d="M112 186Q125 176 138 186Q125 194 112 186Z" fill="#FF7D86" stroke="none"/>"""
    else:
        brow = '<path d="M83 120Q100 119 110 109" stroke-width="4"/>'
        mouth = f"""
<path d="M104 186Q125 165 146 186" stroke="{WHITE}" stroke-width="21"/>
<path d="M105 186Q125 166 145 186" stroke-width="6.5"/>
<path d="M160 144C172 160 171 169 162 170C153 170 151 160 160 144Z" fill="#9ADCFF"
 stroke-width="2.5"/>"""
    return f"""{mirrored(eye + brow)}{glints}{mouth}
<circle cx="125" cy="151" r="14.5" fill="#F03A35" stroke-width="4"/>
<ellipse cx="120" cy="146" rx="4.5" ry="3.5" fill="#FFD0C8" stroke="none"/>"""


def hat(costume: Costume) -> str:
    return f"""<g transform="rotate(-5 125 140)">
<path d="{HAT}" fill="{costume.main}" stroke="none"/>
<g fill="{WHITE}" stroke="none"><circle cx="127" cy="44" r="5.5"/><circle cx="106" cy="60" r="5.5"/>
<circle cx="143" cy="61" r="5.5"/></g>
<path d="{HAT}"/>
<path d="M68 80Q125 64 182 80C191 85 188 99 177 98Q125 86 73 98C62 99 59 85 68 80Z"
 fill="{WHITE}" stroke-width="4.5"/>
<circle cx="125" cy="20" r="11" fill="{costume.main}" stroke-width="4.5"/></g>"""


def clown_svg(clown: Clown) -> str:
    costume = COSTUMES[clown.colour]
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">
<!-- Written by packaging/art/clowns.py. -->
<g fill="none" stroke="{INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">
<rect x="2" y="2" width="246" height="346" rx="20" fill="#FFF6E3" stroke-width="4"/>
{body(costume)}
{head(costume)}
{expression(clown.happy)}
{hat(costume) if clown.happy else fringe(costume)}
</g>
</svg>
"""


def main() -> None:
    for colour in Colour:
        for clown in (Clown(colour, happy=True), Clown(colour, happy=False)):
            resource(f"cards/{clown}.svg").write_text(clown_svg(clown), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
