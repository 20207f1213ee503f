// What follows a finger until the kernel's picture arrives. It only shows: it decides nothing.

const INK = "#ffd166";

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const lastOf = (list) => list[list.length - 1]; // An older iPad has no `at`.

function gripAt(pen, grips, [x, y], finger) {
  return grips.find((grip) => {
    if (grip.finger && !finger) return false;
    if (grip.box) {
      const [left, top, width, height] = grip.box;
      return x >= left && x < left + width && y >= top && y < top + height;
    }
    if (!grip.path) return true;
    pen.resetTransform();
    Object.assign(pen, { lineWidth: 2 * grip.reach, lineCap: "round" });
    return pen.isPointInStroke(new Path2D(grip.path), x, y);
  });
}

function onGrid({ origin, step }, spot) {
  return spot.map((value, axis) => origin[axis] + step * Math.round((value - origin[axis]) / step));
}

function snapped({ magnets = [], crossings = [], reach = 0, grid }, spot) {
  const plain = grid ? onGrid(grid, spot) : spot;
  const near = [...magnets, ...crossings].filter((magnet) => distance(magnet, spot) <= reach);
  if (!near.length) return plain;
  const felt = ([x, y, pull]) => distance([x, y], spot) - pull * reach;
  const best = near.reduce((a, b) => (felt(a) <= felt(b) ? a : b));
  const isAside = grid && distance(best, spot) > Math.max(reach / 2, 3 * distance(plain, spot));
  return isAside && !magnets.includes(best) ? plain : best.slice(0, 2);
}

function trace(pen, spots) {
  pen.beginPath();
  spots.forEach((spot) => pen.lineTo(...spot));
  pen.stroke();
}

const previews = {
  ink: (pen, { spots }) => trace(pen, spots),
  rub(pen, { spots }) {
    Object.assign(pen, { globalAlpha: 0.3, lineWidth: 5 });
    trace(pen, spots);
  },
  line: (pen, { from, to }) => trace(pen, [from, to]),
  circle(pen, { from, to }) {
    pen.beginPath();
    pen.arc(...from, distance(from, to), 0, 2 * Math.PI);
    pen.stroke();
  },
  shape(pen, { grip, from, to }) {
    // Its handle is at the top, and turns it. A new shape stands upright.
    const [u, v] = grip.anchor ? [from[1] - to[1], to[0] - from[0]] : [distance(from, to), 0];
    const outline = grip.outline.map(([x, y]) => [from[0] + x * u - y * v, from[1] + x * v + y * u]);
    trace(pen, [...outline, outline[0]]);
  },
  slide(pen, { grip, shift }) {
    pen.translate(...shift);
    pen.stroke(new Path2D(grip.path));
  },
  carry(pen, { grip, pieces, shift }) {
    const boxes = grip.carried ?? [grip.box];
    pen.fillStyle = "#16242acc";
    boxes.forEach((box) => pen.fillRect(...box));
    boxes.forEach(([left, top, width, height], index) => {
      pen.drawImage(pieces[index], left + shift[0], top + shift[1], width, height);
    });
  },
  marquee(pen, { spots, shift }) {
    pen.lineWidth = 2;
    pen.setLineDash([6, 6]);
    pen.strokeRect(...spots[0], ...shift);
  },
};

function preview(pen, drag) {
  const { grip, spots, data } = drag;
  const [first, last] = [spots[0], lastOf(spots)];
  pen.save();
  Object.assign(pen, { strokeStyle: INK, lineWidth: 1.1, lineCap: "round", lineJoin: "round" });
  previews[grip.follow](pen, {
    ...drag,
    from: grip.anchor ?? snapped(data, first),
    to: grip.follow === "line" || data.exact ? snapped(data, last) : last,
    shift: [last[0] - first[0], last[1] - first[1]],
  });
  pen.restore();
}

// Tiles are copied as they are picked up, since the canvas may be repainted during the drag.
function cutOut(canvas, scale, [left, top, width, height]) {
  const piece = document.createElement("canvas");
  [piece.width, piece.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  piece.getContext("2d").drawImage(canvas, -left * scale, -top * scale);
  return piece;
}
