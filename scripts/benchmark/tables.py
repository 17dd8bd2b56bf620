"""How figures are written: times, ratios, and the chart."""

import math
from html import escape
from typing import NamedTuple


class Ratio(NamedTuple):
    name: str
    times: float


def duration(seconds: float) -> str:
    for unit, size in [("s", 1), ("ms", 1e-3)]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def times(ratio: float) -> str:
    return f"{ratio:,.{0 if ratio >= 10 else 1}f}×"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def chart(ratios: list[Ratio]) -> str:
    """Bars on a scale of powers of ten."""
    left, decade, pitch, height = 330, 90, 20, 20 * len(ratios) + 56
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="820" height="{height}" font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="{left}" y="18" font-weight="bold">Times as fast as the peer</text>',
    ]
    for power in range(6):
        x = left + power * decade
        parts.append(f'<path d="M{x} 28V{height - 22}" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="{height - 6}" text-anchor="middle" fill="#555">{10**power:,}×</text>')
    for index, (name, ratio) in enumerate(ratios):
        y, width = 32 + index * pitch, round(decade * math.log10(max(ratio, 1)))
        parts.append(f'<text x="{left - 8}" y="{y + 12}" text-anchor="end">{escape(name)}</text>')
        parts.append(f'<rect x="{left}" y="{y}" width="{width}" height="15" fill="#2f7a78"/>')
        parts.append(f'<text x="{left + width + 5}" y="{y + 12}">{times(ratio)}</text>')
    return "\n".join([*parts, "</svg>\n"])
