/** A board's data, with cells by number. The first axis runs fastest, as in the library. */
export class Board {
  /** @param {BoardData} data */
  constructor(data) {
    this.data = data;
    this.axes = data.axes;
    this.extents = data.axes.map((axis) => axis.labels.length);
    this.strides = this.extents.map((_, axis) => (
      this.extents.slice(0, axis).reduce((product, extent) => product * extent, 1)));
    this.numbers = new Map(data.cells.map((name, cell) => [name, cell]));
  }

  /**
   * @param {string | null} name
   * @returns {number} -1 for no cell.
   */
  find(name) {
    const cell = this.numbers.get(name || '');
    return cell === undefined ? -1 : cell;
  }

  /** @param {string[]} names */
  findAll(names) {
    return names.map((name) => this.find(name));
  }

  /** @param {number} cell */
  coordinates(cell) {
    return this.extents.map((extent, axis) => Math.floor(cell / this.strides[axis]) % extent);
  }

  /**
   * @param {number[]} coordinates
   * @returns {number} -1 outside the board.
   */
  cellAt(coordinates) {
    const inside = coordinates.every((value, axis) => value >= 0 && value < this.extents[axis]);
    return inside ? coordinates.reduce((sum, value, axis) => sum + value * this.strides[axis], 0) : -1;
  }

  /** @param {number} cell */
  neighbours(cell) {
    const from = this.coordinates(cell);
    return this.data.steps
      .map(([up, down]) => (
        this.cellAt(from.map((value, axis) => value + (up >> axis & 1) - (down >> axis & 1)))))
      .filter((neighbour) => neighbour >= 0);
  }
}

/** One cell of a slice: a hexagon where the slice is a Hex board, and else a square. */
export class Tile {
  /** @param {number} skew */
  constructor(skew) {
    this.skew = skew;
    this.rowHeight = skew ? Math.sqrt(0.75) : 1;
    const [sides, radius] = skew ? [6, Math.sqrt(1 / 3)] : [4, Math.sqrt(0.5)];
    /** @type {Point[]} */
    this.corners = [];
    for (let corner = 0; corner < sides; corner++) {
      const angle = (2 * corner + 1) * Math.PI / sides;
      this.corners.push([radius * Math.cos(angle), radius * Math.sin(angle)]);
    }
  }

  /**
   * @param {number} across
   * @param {number} down
   * @returns {Point}
   */
  centre(across, down) {
    return [across + this.skew * down / 2, down * this.rowHeight];
  }

  /**
   * The reverse of `centre`.
   * @param {Point} point
   * @returns {Point}
   */
  place([x, y]) {
    return [x - this.skew * y / this.rowHeight / 2, y / this.rowHeight];
  }

  /**
   * The edges around a slice. One at a corner belongs to two faces, and is cut in two.
   * @param {number} columns
   * @param {number} rows
   * @returns {{from: Point, to: Point, endsRows: boolean}[]}
   */
  border(columns, rows) {
    /** @type {{from: Point, to: Point, endsRows: boolean}[]} */
    const edges = [];
    for (let cell = 0; cell < columns * rows; cell++) {
      const [across, down] = [cell % columns, Math.floor(cell / columns)];
      const [x, y] = this.centre(across, down);
      this.corners.forEach((one, index) => {
        const other = this.corners[(index + 1) % this.corners.length];
        const [right, below] = this.place([one[0] + other[0], one[1] + other[1]]).map(Math.round);
        const pastColumns = across + right < 0 || across + right >= columns;
        const pastRows = down + below < 0 || down + below >= rows;
        /** @type {Point} */
        const middle = [x + (one[0] + other[0]) / 2, y + (one[1] + other[1]) / 2];
        for (const [end, far] of pastColumns || pastRows ? [[one, other], [other, one]] : []) {
          const endsRows = pastRows && (!pastColumns || Math.abs(end[1]) > Math.abs(far[1]));
          edges.push({ from: middle, to: [x + end[0], y + end[1]], endsRows });
        }
      });
    }
    return edges;
  }
}
