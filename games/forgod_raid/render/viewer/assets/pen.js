// Drawing on a canvas. Places are in metres, with north up; sizes are in pixels unless `scale` converts them.

export const [NIGHT, INK, HOSTILE, HEALING] = ["#11141a", "#eee9dd", "#e0483e", "#7be08a"];
export const TURN = 2 * Math.PI;
/** In pixels: the room around a view, and half the size of one in which pieces have their usual size. */
const [MARGIN, ROOMY] = [8, 270];

export class Pen {
  #taken = [];

  /** Clears a canvas of that size in pixels, to show a `view` of an arena with a radius of `arena` metres. */
  constructor(canvas, { width, height }, arena, view = { x: 0, y: 0, metres: arena }) {
    const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    const half = Math.max(1, Math.min(width, height) / 2 - MARGIN);
    this.scale = half / view.metres;
    this.radius = arena * this.scale;
    this.zoom = Math.max(0.75, Math.min(1.3, half / ROOMY));
    const [x, y] = this.pixel(view);
    /** The pixels that can be seen. */
    this.box = { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
    this.context = canvas.getContext("2d");
    this.context.reset();
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.context.translate(-this.box.left, -this.box.top);
    this.context.lineJoin = "round";
  }

  pixel({ x, y }) {
    return [x * this.scale, -y * this.scale];
  }

  /** Call `draw` with the origin at a place, and the x axis along an angle. */
  at(place, angle, draw) {
    this.context.save();
    this.context.translate(...this.pixel(place));
    this.context.rotate(-angle);
    draw();
    this.context.restore();
  }

  fill(path, fillStyle, globalAlpha = 1) {
    Object.assign(this.context, { fillStyle, globalAlpha }).fill(path, "evenodd");
  }

  stroke(path, strokeStyle, lineWidth = 1, globalAlpha = 1, dash = []) {
    this.context.setLineDash(dash);
    Object.assign(this.context, { strokeStyle, lineWidth, globalAlpha }).stroke(path);
  }

  line(from, to, ...style) {
    this.stroke(polyline([this.pixel(from), this.pixel(to)]), ...style);
  }

  /** Text at a pixel. Light text has a dark edge, so that it can be read on anything. */
  text(text, x, y, fillStyle, size, globalAlpha = 1) {
    this.context.setLineDash([]);
    const style = { font: font(size), textAlign: "center", textBaseline: "middle", strokeStyle: NIGHT, lineWidth: 3 };
    Object.assign(this.context, style, { fillStyle, globalAlpha });
    if (fillStyle !== NIGHT) this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }

  /** Text some pixels above a place. It keeps inside the canvas, and gives way to the labels before it. */
  label(text, place, above, colour, size = 12) {
    this.context.font = font(size);
    const half = this.context.measureText(text).width / 2 + 2;
    const x = Math.max(this.box.left + half, Math.min(this.box.right - half, this.pixel(place)[0]));
    const y = Math.max(this.box.top + size, Math.min(this.box.bottom - size, this.pixel(place)[1] - above));
    const isFree = (row) => this.#taken.every((box) => Math.abs(box.x - x) > box.half + half || Math.abs(box.y - row) > size);
    const row = [y, y - size - 2, y + size + 2].find(isFree);
    if (row === undefined) return;
    this.#taken.push({ x, y: row, half });
    this.text(text, x, row, colour, size);
  }
}

const font = (size) => `700 ${size}px system-ui, "Liberation Sans", sans-serif`;

/** A circle, or a share of one, clockwise from the top. */
export function circle(radius, share = 1) {
  const path = new Path2D();
  path.arc(0, 0, Math.max(0, radius), -TURN / 4, TURN * (Math.max(0, share) - 1 / 4));
  return path;
}

export const polyline = (corners) => new Path2D(`M${corners.join("L")}`);

export function polygon(sides, radius) {
  const corner = (_, at) => [radius * Math.cos((TURN * at) / sides), radius * Math.sin((TURN * at) / sides)];
  return new Path2D(`M${Array.from({ length: sides }, corner).join("L")}Z`);
}
