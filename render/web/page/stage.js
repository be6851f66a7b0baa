// The solid and the slices together, with one pointer for both.
import { fill, html, upTo } from './dom.js';
import { watchGestures } from './gestures.js';
import { CellScene } from './scene.js';
import { Slices } from './slices.js';
import { Solid } from './solid.js';
import { openingCamera } from './space.js';

/** What a change makes stale. Each includes those before it. */
export const STALE = { pointer: 1, camera: 2, scene: 3, layout: 4 };

/** @type {Record<string, [number, number]>} Which of the three axes a key moves along, and how. */
const CURSOR_KEYS = {
  ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [1, -1], ArrowRight: [1, 1], PageUp: [2, -1], PageDown: [2, 1],
};

export class Stage {
  /**
   * @param {import('./board.js').Board} board
   * @param {import('./theme.js').Theme} theme
   * @param {Partial<Camera>} camera
   */
  constructor(board, theme, camera = {}) {
    this.board = board;
    this.theme = theme;
    /** @type {import('./scene.js').Sight} */
    this.sight = {
      axes: upTo(Math.min(3, board.axes.length)),
      fixed: board.extents.map(() => 0),
      focus: 0,
      fade: 0,
      threats: true,
      numbers: false,
    };
    this.camera = { ...openingCamera(board), ...camera };
    this.slices = new Slices(board, theme);
    this.solid = this.openSolid();
    /** @type {Position[]} */
    this.line = [];
    /** @type {string[]} */
    this.advised = [];
    /** @type {string[]} */
    this.counted = [];
    /** Whose stone a click would place, or 0. */
    this.mover = 0;
    this.pointed = -1;
    /** True when a finger or a key chose the cell, so that it waits to be confirmed. */
    this.previewing = false;
    /** @type {(name: string) => void} */
    this.onPlace = () => {};
    /** @type {() => void} */
    this.onChange = () => {};
    this.stale = 0;

    this.spoken = html('div', { class: 'unseen', 'aria-live': 'polite' });
    this.flat = html('div', {
      class: 'slices',
      tabindex: 0,
      role: 'application',
      'aria-label': 'The board. Arrow keys move, Page Up and Page Down change slice, Enter places a stone.',
    }, this.slices.element, this.spoken);
    this.element = html('div', { class: `stage ${!this.solid ? 'flat' : board.axes.length > 3 ? 'deep' : ''}` },
      this.solid && this.solid.element, this.flat);
    this.restyle = () => this.refresh(STALE.layout);
    this.resizes = new ResizeObserver(this.restyle);
    this.listen();
  }

  openSolid() {
    try {
      return this.board.axes.length > 2 ? new Solid(this.board, this.theme, this.sight, this.camera) : null;
    } catch (error) {
      return null; // Without WebGL, the slices still show everything.
    }
  }

  close() {
    this.resizes.disconnect();
    this.theme.removeEventListener('change', this.restyle);
    if (this.solid) {
      this.solid.close();
    }
  }

  listen() {
    const { solid, camera } = this;
    /** @param {Slices | Solid} view */
    const pointing = (view) => ({
      hover: (/** @type {number} */ x, /** @type {number} */ y) => this.point(view.pick(x, y), false),
      leave: () => this.point(-1, false),
      tap: (/** @type {number} */ x, /** @type {number} */ y, /** @type {boolean} */ byTouch) => (
        this.tap(view.pick(x, y), byTouch)),
    });
    watchGestures(this.flat, pointing(this.slices));
    this.flat.addEventListener('keydown', (event) => this.press(event.key) && event.preventDefault());
    this.theme.addEventListener('change', this.restyle);
    this.resizes.observe(this.element);
    if (solid) {
      watchGestures(solid.element, {
        ...pointing(solid),
        drag: (dx, dy) => {
          camera.azimuth = (camera.azimuth - 0.45 * dx) % 360;
          camera.elevation = Math.min(90, Math.max(-90, camera.elevation + 0.45 * dy));
          this.refresh(STALE.camera);
        },
        zoom: (factor) => {
          solid.zoom = Math.min(6, Math.max(0.5, solid.zoom * factor));
          this.refresh(STALE.camera);
        },
      });
    }
  }

  /**
   * @param {Position[]} line From the start to the position to show.
   * @param {number} mover
   * @param {string[]} advised
   * @param {string[]} counted Stones to number, in order.
   */
  show(line, mover = 0, advised = [], counted = []) {
    const [before, after] = [this.line, line].map((positions) => positions[positions.length - 1]);
    const same = before === after && String(advised) === String(this.advised);
    Object.assign(this, { line, mover, advised, counted });
    if (before !== after) {
      this.follow(this.board.find(after.last && after.last.cell));
    }
    this.refresh(same ? STALE.pointer : STALE.scene);
  }

  /** Whether a stone may go on the cell that is pointed at. */
  canPlace() {
    const name = this.board.data.cells[this.pointed];
    return this.mover > 0 && this.pointed >= 0
      && !this.line[this.line.length - 1].stones.some((names) => names.includes(name));
  }

  place() {
    if (this.canPlace()) {
      this.onPlace(this.board.data.cells[this.pointed]);
    }
  }

  /**
   * @param {number} cell
   * @param {boolean} previewing
   */
  point(cell, previewing) {
    if (cell !== this.pointed || previewing !== this.previewing) {
      Object.assign(this, { pointed: cell, previewing });
      this.follow(cell);
      this.refresh(STALE.pointer);
    }
  }

  /**
   * In 4D and up, the solid moves to the part of the board that holds the cell.
   * @param {number} cell
   */
  follow(cell) {
    const { axes, fixed } = this.sight;
    const at = this.board.coordinates(cell);
    if (cell >= 0 && at.some((value, axis) => !axes.includes(axis) && value !== fixed[axis])) {
      this.sight.fixed = at;
      this.refresh(STALE.scene);
    }
  }

  /**
   * @param {number} cell
   * @param {boolean} byTouch
   */
  tap(cell, byTouch) {
    const confirmed = !byTouch || (this.previewing && cell === this.pointed);
    this.point(cell, byTouch);
    if (confirmed) {
      this.place();
      this.point(byTouch ? -1 : cell, false);
    }
  }

  /** @param {string} key */
  press(key) {
    const { board, slices, sight } = this;
    if (key === 'Enter' || key === ' ') {
      this.place();
      return true;
    }
    if (!(key in CURSOR_KEYS)) {
      return false;
    }
    const [direction, step] = CURSOR_KEYS[key];
    const at = this.pointed < 0 ? board.extents.map((extent) => extent >> 1) : board.coordinates(this.pointed);
    if (this.pointed >= 0 && direction < 2) {
      at[sight.axes[direction]] += step;
    }
    let cell = board.cellAt(at);
    if (this.pointed >= 0 && direction === 2) {
      cell = slices.sliceOf.findIndex((slice, other) => slice === slices.sliceOf[this.pointed] + step
        && sight.axes.slice(0, 2).every((axis) => board.coordinates(other)[axis] === at[axis]));
    }
    if (cell >= 0) {
      const owner = this.line[this.line.length - 1].stones.findIndex((names) => names.includes(board.data.cells[cell]));
      this.point(cell, true);
      slices.reveal(cell);
      fill(this.spoken, `${board.data.cells[cell]}, ${owner < 0 ? 'empty' : `player ${owner + 1}`}`);
    }
    return true;
  }

  /** @param {number} stale Many changes in one frame are drawn once. */
  refresh(stale) {
    if (!this.stale) {
      requestAnimationFrame(() => this.draw());
    }
    this.stale = Math.max(this.stale, stale);
  }

  draw() {
    const { board, slices, solid, pointed } = this;
    const stale = slices.centres.length ? this.stale : STALE.layout;
    this.stale = 0;
    if (!this.line.length || !this.element.isConnected) {
      return;
    }
    if (stale >= STALE.layout) {
      const grows = getComputedStyle(slices.element).position !== 'absolute';
      slices.layOut(this.sight.axes, this.flat.clientWidth, grows ? 0 : this.flat.clientHeight);
    }
    if (stale >= STALE.scene) {
      const scene = new CellScene(board, this.line, this.sight, this.advised, this.counted);
      [slices, solid].forEach((view) => view && view.show(scene));
    }
    if (solid && stale >= STALE.camera) {
      solid.draw();
    }
    const neighbours = pointed < 0 ? [] : board.neighbours(pointed);
    const pointer = { cell: pointed, neighbours, player: this.canPlace() ? this.mover : 0 };
    [slices, solid].forEach((view) => view && view.point(pointer));
    this.onChange();
  }
}
