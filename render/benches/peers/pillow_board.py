#!/usr/bin/env python3
"""Peer benchmark: a board drawn the way Pillow bots draw one (pip install pillow).

Cuts BOARD once into a background and 6x6 tiles. Each frame pastes the tiles
shuffled, draws 14 strings and encodes a PNG. The last line printed is JSON:
mean CPU milliseconds and mean bytes per frame.
"""

import argparse
import io
import json
import random
import sys
import time

from PIL import Image, ImageDraw, ImageFont

SIDE = 6
LABELS = [
    "Морриган",
    "Sir Aldric",
    "Ведьма крови",
    "Grave Knight",
    "HP",
    "HP",
    "Кровь",
    "Blood",
    "Луна",
    "Moon",
    "Яд",
    "Venom",
    "Ход",
    "Damage",
]


def load_font(
    path: str | None, size: int
) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    if path:
        return ImageFont.truetype(path, size)
    for name in ("DejaVuSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf"):
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            continue
    print("no Cyrillic font found; pass --font for a fair run", file=sys.stderr)
    return ImageFont.load_default(size)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board", help="PNG that the product drew")
    parser.add_argument("frames", type=int)
    parser.add_argument(
        "--grid",
        type=int,
        nargs=3,
        metavar=("X", "Y", "CELL"),
        help="where the tiles are (default: centred, near the bottom)",
    )
    parser.add_argument(
        "--level",
        type=int,
        choices=range(10),
        help="compress_level (default: Pillow's own)",
    )
    parser.add_argument("--font", help="font file (default: a system sans)")
    parser.add_argument("--out", help="save the last frame here")
    args = parser.parse_args()
    if args.frames < 1:
        parser.error("frames must be at least 1")

    background = Image.open(args.board).convert("RGB")
    width, height = background.size
    cell = min(width, height) * 5 // 36
    left, top, cell = args.grid or (
        (width - SIDE * cell) // 2,
        height - SIDE * cell - cell * 38 // 100,
        cell,
    )
    if (
        cell < 1
        or min(left, top) < 0
        or left + SIDE * cell > width
        or top + SIDE * cell > height
    ):
        parser.error("the grid does not fit the picture")
    spots = [
        (left + i % SIDE * cell, top + i // SIDE * cell) for i in range(SIDE * SIDE)
    ]
    tiles = [background.crop((x, y, x + cell, y + cell)) for x, y in spots]
    size = max(8, width // 30)
    font = load_font(args.font, size)
    options = {} if args.level is None else {"compress_level": args.level}
    rng = random.Random(1)

    def frame(turn: int) -> bytes:
        image = background.copy()
        rng.shuffle(tiles)
        for tile, spot in zip(tiles, spots, strict=True):
            image.paste(tile, spot)
        draw = ImageDraw.Draw(image)
        for i, label in enumerate(LABELS):
            at = (size + i % 2 * width // 2, (i // 2 + 1) * (size + 4))
            draw.text(
                at, f"{label} {(turn * 7 + i) % 100}", "#f6e3a1", font, anchor="ls"
            )
        out = io.BytesIO()
        image.save(out, "PNG", **options)
        return out.getvalue()

    frame(0)  # warm-up
    total = 0
    start = time.process_time()
    for turn in range(1, args.frames + 1):
        png = frame(turn)
        total += len(png)
    ms = (time.process_time() - start) * 1000

    if args.out:
        with open(args.out, "wb") as file:
            file.write(png)
    print(
        json.dumps(
            {"ms_per_frame": round(ms / args.frames, 3), "bytes": total // args.frames}
        )
    )


if __name__ == "__main__":
    main()
