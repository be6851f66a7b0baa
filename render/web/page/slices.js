// The board as flat slices, side by side. A 2D board has one.
import { Tile } from './board.js';
import { fill, svg, upTo } from './dom.js';
import { caption, nameTag, pointList, pointerMarks, sceneMarks } from './marks.js';
import { blend } from './theme.js';

const SLICE_MARGIN = 1.2;
/** Pixels. Rather than have smaller cells, the slices scroll. */
const SMALLEST_CELL = 21;

export class Slices {
  /**
   * @param {import('./board.js').Board} board
   * @param {import('./theme.js').Theme} theme
   */
  constructor(board, theme) {
    this.board = board;
    this.theme = theme;
    this.layers = { cells: svg('g'), neighbours: svg('g'), stones: svg('g'), pointer: svg('g') };
    this.element = svg('svg', {}, ...Object.values(this.layers));
    this.tile = new Tile(0);
    /** @type {Point[]} */
    this.centres = [];
    /** @type {number[]} */
    this.sliceOf = [];
    this.pixelsPerCell = 1;
    this.top = 0;
    /** @type {import('./marks.js').Surface} */
    this.surface = { theme, pitch: 1, locate: (cell) => this.centres[cell] || null };
  }

  /**
   * Wraps the slices so that cells come out as large as they can.
   * @param {number[]} axes
   * @param {number} width
   * @param {number} height 0 where the page may grow.
   */
  layOut([down, across, ...rising], width, height) {
    const { board } = this;
    const others = [...rising, ...upTo(board.axes.length).filter((axis) => (
      axis !== down && axis !== across && !rising.includes(axis)))];
    const [columns, rows] = [board.extents[across], board.extents[down]];
    const count = board.data.cells.length / columns / rows;
    this.tile = new Tile(board.axes[down].skews[across]);
    const [slant, depth] = this.tile.centre(0, rows - 1);
    const title = others.length ? 0.8 : 0;
    const step = [columns + SLICE_MARGIN + 0.2, depth + 2 * SLICE_MARGIN + title - 0.1];
    /** @param {number} wrap */
    const size = (wrap) => [wrap * step[0] + Math.abs(slant) + 0.3, Math.ceil(count / wrap) * step[1] + 0.2];
    /** @param {number} wrap */
    const scale = (wrap) => Math.min(width / size(wrap)[0], (height || 1.2 * width) / size(wrap)[1]);
    // With two further axes, a row of slices must not straddle two values of the second.
    const run = others.length > 1 ? board.extents[others[0]] : 1;
    const wraps = upTo(count).map((index) => index + 1).filter((n) => n % run === 0 || run % n === 0);
    const fitted = wraps.reduce((best, n) => (scale(n) > scale(best) ? n : best));
    const scrolls = count > 1 && scale(fitted) < SMALLEST_CELL;
    const wrap = scrolls ? Math.max(1, ...wraps.filter((n) => width / size(n)[0] >= SMALLEST_CELL)) : fitted;
    this.pixelsPerCell = height && !scrolls ? scale(wrap) : width / size(wrap)[0];
    this.element.classList.toggle('tall', scrolls);
    const corner = [-SLICE_MARGIN - 0.3 + Math.min(slant, 0), -SLICE_MARGIN - title - 0.3];
    this.top = corner[1] + 22 / this.pixelsPerCell;
    this.element.setAttribute('viewBox', [...corner, ...size(wrap)].join(' '));

    fill(this.layers.cells, ...upTo(count).map((slice) => {
      const at = board.extents.map(() => 0);
      let rest = slice;
      for (const axis of others) {
        at[axis] = rest % board.extents[axis];
        rest = Math.floor(rest / board.extents[axis]);
      }
      /** @type {Point} */
      const origin = [(slice % wrap) * step[0], Math.floor(slice / wrap) * step[1]];
      return svg('g', {}, ...this.cellsOf(slice, origin, at, [down, across], others),
        svg('g', { transform: `translate(${origin})` },
          ...this.frame(down, across), others.length > 0 && this.title(at, others, columns)));
    }));
  }

  /**
   * The players whose face the whole slice lies on.
   * @param {number[]} at
   * @param {number[]} others
   */
  faceOwners(at, others) {
    return others.filter((axis) => at[axis] === 0 || at[axis] === this.board.extents[axis] - 1)
      .flatMap((axis) => this.board.axes[axis].owner || []);
  }

  /**
   * @param {number} slice
   * @param {Point} origin
   * @param {number[]} at
   * @param {number[]} axes
   * @param {number[]} others
   */
  cellsOf(slice, origin, at, [down, across], others) {
    const { board, theme } = this;
    const owners = this.faceOwners(at, others);
    const ground = theme.palette.cell;
    const colour = owners.length && others.length === 1 ? blend(ground, theme.colour(owners[0]), 0.14) : ground;
    const columns = board.extents[across];
    return upTo(columns * board.extents[down]).map((index) => {
      const place = { [across]: index % columns, [down]: Math.floor(index / columns) };
      const cell = board.cellAt(Object.assign([...at], place));
      const [x, y] = this.tile.centre(place[across], place[down]);
      this.centres[cell] = [origin[0] + x, origin[1] + y];
      this.sliceOf[cell] = slice;
      return this.outline(cell, 1, {
        fill: colour, stroke: theme.palette.grid, 'stroke-width': 0.035, 'data-cell': board.data.cells[cell],
      });
    });
  }

  /**
   * @param {number} cell
   * @param {number} size
   * @param {import('./dom.js').Attributes} paint
   */
  outline(cell, size, paint) {
    const [x, y] = this.centres[cell];
    const points = pointList(this.tile.corners.map(([u, v]) => [x + u * size, y + v * size]));
    return svg('polygon', { points, 'stroke-linejoin': 'round', ...paint });
  }

  /**
   * The coloured edges and the coordinates of one slice.
   * @param {number} down
   * @param {number} across
   */
  frame(down, across) {
    const { board, theme, tile } = this;
    const edges = tile.border(board.extents[across], board.extents[down]);
    const size = Math.min(0.5, Math.max(12 / this.pixelsPerCell, Math.min(0.3, 19 / this.pixelsPerCell)));
    const paint = { fill: theme.palette.muted };
    const [shift, above] = [0.3 * tile.skew, -0.98 / tile.rowHeight];
    return [
      ...[down, across].map((axis) => {
        const { owner } = board.axes[axis];
        const own = edges.filter(({ endsRows }) => endsRows === (axis === down));
        return svg('path', {
          d: own.map(({ from, to }) => `M${from}L${to}`).join(''),
          stroke: owner ? theme.colour(owner) : theme.palette.grid,
          'stroke-width': owner ? 0.15 : 0.06,
          'stroke-linecap': 'round',
        });
      }),
      ...board.axes[across].labels.map((label, i) => caption(label, tile.centre(i + shift, above), size, paint)),
      ...board.axes[down].labels.map((label, i) => caption(label, tile.centre(-0.98, i), size, paint)),
    ];
  }

  /**
   * @param {number[]} at
   * @param {number[]} others
   * @param {number} columns
   */
  title(at, others, columns) {
    const { board, theme } = this;
    const text = others.map((axis) => {
      const { name, labels } = board.axes[axis];
      return `${name}${/\d$/.test(name) ? ' =' : ''} ${labels[at[axis]]}`;
    }).join(', ');
    const owners = this.faceOwners(at, others);
    const size = Math.min(0.52, 16 / this.pixelsPerCell, (columns + 0.9) / (0.56 * text.length + 1.2 * owners.length));
    const [left, y] = [-0.8 - 0.2 * this.tile.skew, -1.62];
    return svg('g', {},
      ...owners.map((owner, i) => (
        theme.symbol(owner, [left + (1.2 * i + 0.4) * size, y], 0.38 * size, { fill: theme.colour(owner) }))),
      caption(text, [left + 1.2 * size * owners.length, y], size,
        { fill: theme.palette.ink, 'font-weight': 600, 'text-anchor': 'start' }));
  }

  /** @param {import('./scene.js').CellScene} scene */
  show(scene) {
    const { theme } = this;
    const tints = [...scene.reached].map(([cell, { player, farSide }]) => (
      this.outline(cell, 0.96, { fill: farSide ? theme.palette.accent : theme.colour(player), opacity: 0.35 })));
    const stones = upTo(scene.stones.length).filter((cell) => scene.stones[cell]).map((cell) => {
      const player = scene.stones[cell];
      const centre = this.centres[cell];
      const number = scene.numbers.get(cell);
      const outlined = scene.outlined.has(cell);
      const ink = { fill: theme.inkOn(player) };
      const edge = outlined ? theme.palette.ink : blend(theme.colour(player), '#000000', 0.25);
      const paint = { fill: theme.colour(player), stroke: edge, 'stroke-width': 0.03 };
      const group = { 'data-stone': this.board.data.cells[cell], 'data-player': player };
      return svg('g', { ...group, opacity: scene.faded(player) && !outlined && 0.16 },
        outlined && this.outline(cell, 0.92, { class: 'outlined', fill: edge }),
        svg('circle', { cx: centre[0], cy: centre[1], r: 0.39, ...paint }),
        number ? caption(String(number), centre, number > 99 ? 0.32 : 0.42, { ...ink, 'font-weight': 600 })
          : theme.symbol(player, centre, 0.15, ink));
    });
    fill(this.layers.stones, ...tints, ...stones,
      ...sceneMarks(this.surface, scene, (from, to) => this.sliceOf[from] === this.sliceOf[to]));
  }

  /** @param {import('./scene.js').Pointer} pointer */
  point(pointer) {
    const centre = this.centres[pointer.cell];
    const colour = this.theme.palette.accent;
    const lit = { class: 'neighbour', fill: colour, 'fill-opacity': 0.35, stroke: colour, 'stroke-width': 0.07 };
    fill(this.layers.neighbours, ...pointer.neighbours.map((cell) => this.outline(cell, 0.97, lit)));
    // The name keeps clear of the neighbours.
    fill(this.layers.pointer, ...pointerMarks(this.surface, pointer), centre && nameTag(this.theme,
      this.board.data.cells[pointer.cell], [centre[0], Math.max(centre[1] - 1.35, this.top)], 13 / this.pixelsPerCell));
  }

  /** @param {number} cell */
  reveal(cell) {
    const shape = this.element.querySelector(`[data-cell="${this.board.data.cells[cell]}"]`);
    if (shape) {
      shape.scrollIntoView({ block: 'nearest' });
    }
  }

  /**
   * The cell nearest to a place in the window, so that a finger need not be exact; or -1.
   * @param {number} x
   * @param {number} y
   */
  pick(x, y) {
    const matrix = this.element.getScreenCTM();
    const at = new DOMPoint(x, y).matrixTransform(matrix ? matrix.inverse() : undefined);
    const distances = this.centres.map(([u, v]) => Math.hypot(u - at.x, v - at.y));
    const least = Math.min(...distances);
    return least < 0.72 ? distances.indexOf(least) : -1;
  }
}
