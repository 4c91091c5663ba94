"""Draws a board's wiring as SVG: its pins on the left, and the parts to add on the right."""
from dataclasses import dataclass, field
from html import escape

WIDTH = 560
BOARD_RIGHT = 170
PART_LEFT = 300
ROW = 24
GAP = 14
PART_HEIGHT_MIN = 66
SUPPLY_COLOURS = {"GND": "#22252e", "3V": "#d92c2c", "3V or 5V": "#d92c2c"}
SIGNAL_COLOURS = ["#1769d1", "#14843f", "#c26a00", "#8a3fc7", "#00838f"]

# Each is drawn around the origin, within 30 across and 15 up and down.
SHAPES = {
    "display": '<rect x="-26" y="-17" width="52" height="36" rx="3" fill="#b3262d"/>'
               '<rect x="-22" y="-14" width="44" height="30" fill="#0b1020"/>'
               '<path d="M0-7l7 16-7-4-7 4z" fill="#ffb833"/>',
    "stick": '<circle r="19" fill="#22252e"/><circle cx="3" cy="-3" r="11" fill="#697089"/>',
    "button": '<rect x="-12" y="-12" width="24" height="24" rx="3" fill="#9aa2b1"/>'
              '<circle r="8" fill="#22252e"/>',
    "speaker": '<path d="M-18-6h9l12-9v30l-12-9h-9z" fill="#22252e"/>'
               '<path d="M9-7q6 7 0 14m6-19q10 12 0 24" fill="none" stroke="#22252e"/>',
    "plug": '<rect x="-22" y="-11" width="32" height="22" rx="3" fill="#1769d1"/>'
            '<rect x="10" y="-7" width="14" height="14" fill="#9aa2b1"/>',
}


@dataclass
class Part:
    name: str
    note: str
    shape: str
    wires: dict[str, str]  # from the part's pad to the board's pin
    capacitors: dict[str, str] = field(default_factory=dict)  # in the wire of that pad


def text(x: int, y: int, words: str, style: str) -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'


def draw_wire(y: int, pad: str, pin: str, colour: str, capacitor: str | None) -> list[str]:
    middle = (BOARD_RIGHT + PART_LEFT) // 2
    path = f"H{middle - 4}m0-9v18m8 0v-18m0 9" if capacitor else ""
    return [
        f'<path d="M{BOARD_RIGHT} {y}{path}H{PART_LEFT}" stroke="{colour}" stroke-width="3"/>',
        *(f'<circle cx="{x}" cy="{y}" r="5" fill="#e2c06b"/>' for x in (BOARD_RIGHT, PART_LEFT)),
        text(BOARD_RIGHT - 12, y + 5, pin, 'text-anchor="end" fill="#fff" font-weight="bold"'),
        text(PART_LEFT + 12, y + 5, pad, ""),
        text(middle + 10, y - 6, capacitor, 'font-size="13"') if capacitor else "",
    ]


def draw_part(part: Part, top: int, height: int) -> list[str]:
    x, y = WIDTH - 76, top + height // 2
    lines = [
        f'<rect x="{PART_LEFT}" y="{top}" width="{WIDTH - GAP - PART_LEFT}" height="{height}" '
        'rx="8" fill="#e9edf6" stroke="#9aa2b1"/>',
        f'<g transform="translate({x} {y - 17})">{SHAPES[part.shape]}</g>',
        text(x, y + 17, part.name, 'text-anchor="middle" font-weight="bold"'),
        text(x, y + 32, part.note, 'text-anchor="middle" font-size="13"'),
    ]
    for row, (pad, pin) in enumerate(part.wires.items()):
        colour = SUPPLY_COLOURS.get(pin, SIGNAL_COLOURS[row % len(SIGNAL_COLOURS)])
        wire_y = y + (2 * row + 1 - len(part.wires)) * ROW // 2
        lines += draw_wire(wire_y, pad, pin, colour, part.capacitors.get(pad))
    return lines


def describe(parts: list[Part]) -> str:
    """The diagram in words, for those who cannot see it."""
    return " ".join(
        f"{part.name}: " + ", ".join(f"{pad} to {pin}" for pad, pin in part.wires.items()) + "."
        for part in parts)


def draw(board_name: str, parts: list[Part]) -> str:
    top = GAP
    lines = []
    for part in parts:
        height = max(len(part.wires) * ROW, PART_HEIGHT_MIN) + GAP
        lines += draw_part(part, top, height)
        top += height + GAP
    return "\n".join(filter(None, [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{top}" '
        f'viewBox="0 0 {WIDTH} {top}" font-family="Inter, Arial, sans-serif" font-size="15">',
        f"<desc>{escape(describe(parts))}</desc>",
        f'<rect width="{WIDTH}" height="{top}" rx="12" fill="#fff"/>',
        f'<rect x="{GAP}" y="{GAP}" width="{BOARD_RIGHT - GAP}" height="{top - 2 * GAP}" rx="10" '
        'fill="#14663f"/>',
        text(0, 0, board_name, f'transform="translate(56 {top // 2}) rotate(-90)" '
             'text-anchor="middle" fill="#fff" font-size="24" font-weight="bold"'),
        *lines,
        "</svg>\n",
    ]))
