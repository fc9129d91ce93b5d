"""Letters and arrows for painting on roads, as strokes in a box 2 wide and 4 tall."""

from collections.abc import Iterator

from placing import Spot

# Each stroke is a word of x and y digits in turn, from the bottom left.
GLYPHS = {
    "A": "0003142320 0121", "B": "0414231221100004 0212", "E": "24040020 0212",
    "H": "0004 2024 0222", "L": "040020", "O": "100004242010", "P": "0004242202",
    "R": "000414231202 1220", "S": "240402222000", "T": "0424 1410", "W": "0400122024",
    "0": "0004242000", "1": "031410", "2": "042422020020", "4": "040222 2420",
    "^": "1014 031423", ">": "000222 132211", "<": "202202 130211", " ": "",
}
BOX = (2.0, 4.0)
PITCH = 3.1


def strokes(text: str, middle: Spot, width_m: float, length_m: float) -> Iterator[list[Spot]]:
    """As read by a driver who faces the way that `middle` does. The sizes are of one letter."""
    for number, letter in enumerate(text):
        from_middle = (number - (len(text) - 1) / 2) * PITCH - BOX[0] / 2
        for word in GLYPHS[letter].split():
            yield [
                middle.moved(-(from_middle + int(x)) * width_m / BOX[0],
                             (int(y) / BOX[1] - 0.5) * length_m)
                for x, y in zip(word[::2], word[1::2])
            ]
