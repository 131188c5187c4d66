#!/usr/bin/env node
// Peer benchmark: a board drawn the way Node bots draw one (`npm install` at the repository's root).
//
// Cuts BOARD once into a background and 6x6 tiles. Each frame draws the tiles shuffled,
// draws 14 strings and encodes a PNG. The last line printed is JSON: mean CPU
// milliseconds (all threads) and mean bytes per frame.

import { readFileSync, writeFileSync } from 'node:fs';
import { GlobalFonts, createCanvas, loadImage } from '@napi-rs/canvas';

const USAGE = 'usage: canvas_board.mjs BOARD FRAMES [--grid X Y CELL] [--font FILE] [--out FILE]';
const SIDE = 6;
const LABELS = [
  'Морриган', 'Sir Aldric', 'Ведьма крови', 'Grave Knight', 'HP', 'HP', 'Кровь',
  'Blood', 'Луна', 'Moon', 'Яд', 'Venom', 'Ход', 'Damage',
];

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(2);
}

const args = process.argv.slice(2);

/**
 * Takes an option and its values out of `args`.
 * @param {string} name
 * @param {number} count
 * @returns {string[] | undefined}
 */
function option(name, count) {
  const at = args.indexOf(name);
  if (at < 0) return undefined;
  if (at + count >= args.length) fail(USAGE);
  return args.splice(at, count + 1).slice(1);
}
const grid = option('--grid', 3)?.map(Number);
const fontPath = option('--font', 1)?.[0];
const outPath = option('--out', 1)?.[0];
const frames = Number(args[1]);
if (args.length !== 2 || !Number.isInteger(frames) || frames < 1) fail(USAGE);

const background = await loadImage(readFileSync(args[0]));
const { width, height } = background;
const guess = Math.floor((Math.min(width, height) * 5) / 36);
const [left, top, cell] = grid ?? [
  Math.floor((width - SIDE * guess) / 2),
  height - SIDE * guess - Math.floor((guess * 38) / 100),
  guess,
];
if (!(cell > 0 && left >= 0 && top >= 0 && left + SIDE * cell <= width && top + SIDE * cell <= height)) {
  fail('the grid does not fit the picture');
}
const spots = Array.from({ length: SIDE * SIDE }, (_, i) => [
  left + (i % SIDE) * cell,
  top + Math.floor(i / SIDE) * cell,
]);
const tiles = await Promise.all(spots.map(([x, y]) => {
  const tile = createCanvas(cell, cell);
  tile.getContext('2d').drawImage(background, -x, -y);
  return loadImage(tile.toBuffer('image/png'));
}));

if (fontPath && !GlobalFonts.registerFromPath(fontPath, 'Board')) fail(`cannot load ${fontPath}`);
const family = ['Board', 'DejaVu Sans', 'Arial'].find((name) => GlobalFonts.has(name));
if (!family) console.error('no Cyrillic font found; pass --font for a fair run');
const size = Math.max(8, Math.floor(width / 30));
const canvas = createCanvas(width, height);
const ctx = canvas.getContext('2d');
ctx.font = `bold ${size}px "${family ?? 'sans-serif'}"`;
ctx.fillStyle = '#f6e3a1';

let seed = 1;

/**
 * @param {unknown[]} items
 * @returns {void}
 */
function shuffle(items) {
  for (let i = items.length - 1; i > 0; i--) {
    seed = (seed * 48271) % 2147483647;
    const j = seed % (i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
}

/**
 * @param {number} turn
 * @returns {Buffer}
 */
function frame(turn) {
  ctx.clearRect(0, 0, width, height);
  ctx.drawImage(background, 0, 0);
  shuffle(tiles);
  tiles.forEach((tile, i) => ctx.drawImage(tile, spots[i][0], spots[i][1]));
  LABELS.forEach((label, i) => {
    const x = size + (i % 2) * Math.floor(width / 2);
    ctx.fillText(`${label} ${(turn * 7 + i) % 100}`, x, (Math.floor(i / 2) + 1) * (size + 4));
  });
  return canvas.toBuffer('image/png');
}

let png = frame(0); // warm-up
let total = 0;
const start = process.cpuUsage();
for (let turn = 1; turn <= frames; turn++) {
  png = frame(turn);
  total += png.length;
}
const { user, system } = process.cpuUsage(start);

if (outPath) writeFileSync(outPath, png);
console.log(JSON.stringify({
  ms_per_frame: Number(((user + system) / 1000 / frames).toFixed(3)),
  bytes: Math.floor(total / frames),
}));
