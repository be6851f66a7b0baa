// Where three axes of the board lie in space, and how the camera sees them. The frame and the
// angles are those of `ndhex draw --view solid`.
import { Tile } from './board.js';
import { upTo } from './dom.js';

/** @type {(a: Vector, b: Vector, share: number) => Vector} */
export const along = (a, b, share) => [a[0] + share * b[0], a[1] + share * b[1], a[2] + share * b[2]];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Vector) => Vector} */
export const unit = (a) => along([0, 0, 0], a, 1 / Math.hypot(...a));

/** For boards whose cells have no shape: small cubes on the plain grid. */
const PLAIN_GRID = /** @type {NonNullable<BoardData['solid']>} */ ({
  vertices: upTo(8).map((corner) => [1, 2, 4].map((bit) => (corner & bit ? 0.36 : -0.36))),
  facets: [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]],
  axes: [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
});

export class Space {
  /**
   * @param {import('./board.js').Board} board
   * @param {import('./scene.js').Sight} sight
   * @param {number} explode
   */
  constructor(board, { axes, fixed }, explode) {
    this.shape = board.data.solid || PLAIN_GRID;
    const [down, across, up] = this.shape.axes;
    /** @type {Vector[]} */
    this.steps = [down, across, [up[0], up[1] * (1 + explode), up[2]]];
    this.explode = explode;
    this.axes = axes.map((axis) => board.axes[axis]);
    this.extents = axes.map((axis) => board.extents[axis]);
    this.pitch = Math.hypot(...across);
    this.tile = new Tile(board.axes[axes[0]].skews[axes[1]]);
    /** @type {Map<number, number[]>} The cells that are shown, and their three coordinates. */
    this.places = new Map();
    for (const cell of upTo(board.data.cells.length)) {
      const at = board.coordinates(cell);
      if (at.every((value, axis) => axes.includes(axis) || value === fixed[axis])) {
        this.places.set(cell, axes.map((axis) => at[axis]));
      }
    }
  }

  /**
   * The middle of the board is the origin.
   * @param {number[]} place Three coordinates, which may be fractions.
   */
  locate(place) {
    return this.steps.reduce((sum, step, i) => along(sum, step, place[i] - (this.extents[i] - 1) / 2), [0, 0, 0]);
  }

  /**
   * A point of a slice, laid into a layer.
   * @param {Point} point
   * @param {number} layer
   */
  inLayer(point, layer) {
    const [across, down] = this.tile.place(point);
    return this.locate([down, across, layer]);
  }

  /**
   * The coordinates of a corner of the box around the board.
   * @param {number} corner Bit i: at the high end of axis i.
   */
  corner(corner) {
    const margins = [0.75, 0.75, 0.75 / (1 + this.explode)];
    return this.extents.map((extent, i) => (corner >> i & 1 ? extent - 1 + margins[i] : -margins[i]));
  }
}

/**
 * The camera's directions.
 * @param {Camera} camera
 */
export function bearings({ azimuth, elevation }) {
  const [around, above] = [azimuth, elevation].map((degrees) => degrees * Math.PI / 180);
  /** @type {Vector} */
  const right = [Math.cos(around), 0, -Math.sin(around)];
  /** @type {Vector} */
  const towards = [Math.sin(around) * Math.cos(above), Math.sin(above), Math.cos(around) * Math.cos(above)];
  return { right, towards, up: cross(towards, right) };
}

/**
 * It looks a little against the slant of the rows, with the layers just clear of each other.
 * @param {import('./board.js').Board} board
 * @returns {Camera}
 */
export function openingCamera(board) {
  const camera = { azimuth: 6 * (board.axes[0].skews[1] || -1), elevation: 23, explode: 0 };
  const { up } = bearings(camera);
  const [down, across, rise] = (board.data.solid || PLAIN_GRID).axes;
  const depth = (board.extents[0] + 0.8) * Math.abs(dot(down, up)) + board.extents[1] * Math.abs(dot(across, up));
  const explode = (depth - dot(rise, up)) / (rise[1] * up[1]);
  return { ...camera, explode: Math.min(4, Math.max(1, Math.ceil(10 * explode) / 10)) };
}
