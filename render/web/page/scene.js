// What is to be seen on each cell. The slices and the solid draw the same scene.

/**
 * @typedef {object} Sight What the viewer has chosen to see.
 * @property {number[]} axes The axes that run down, across and up.
 * @property {number[]} fixed Where the solid cuts each other axis.
 * @property {number} focus The player who is shown alone, or 0.
 * @property {number} fade How many layers in front are faded.
 * @property {boolean} threats
 * @property {boolean} numbers
 *
 * @typedef {object} Pointer
 * @property {number} cell Or -1.
 * @property {number[]} neighbours
 * @property {number} player Whose stone would go there, or 0.
 */

export class CellScene {
  /**
   * @param {import('./board.js').Board} board
   * @param {Position[]} line From the start to the position that is shown.
   * @param {Sight} sight
   * @param {string[]} advised Cells to ring.
   * @param {string[]} counted Stones to number, in order.
   */
  constructor(board, line, sight, advised, counted) {
    const position = line[line.length - 1];
    this.stones = new Uint8Array(board.data.cells.length);
    position.stones.forEach((names, index) => {
      board.findAll(names).forEach((cell) => { this.stones[cell] = index + 1; });
    });
    /** @param {number} player */
    this.faded = (player) => sight.focus !== 0 && player !== sight.focus;
    this.advised = board.findAll(advised);
    this.recent = this.recentCells(board, line);
    this.numbers = new Map((sight.numbers ? line : []).map((step) => (
      [board.find(step.last && step.last.cell), step.moves])));
    board.findAll(counted).forEach((cell, index) => this.numbers.set(cell, index + 1));
    this.numbersChains = this.numbers.size === 0 && board.axes.length > 2;
    this.chains = position.chains
      .map((names, index) => ({ player: position.connected[index], cells: board.findAll(names) }))
      .filter(({ player }) => !this.faded(player));

    /** @type {Map<number, number[]>} The players who would win at a cell. */
    this.threats = new Map();
    (sight.threats ? position.winning_cells : []).forEach((names, index) => {
      board.findAll(names).forEach((cell) => {
        this.threats.set(cell, [...this.threats.get(cell) || [], index + 1]);
      });
    });

    const stopped = position.draw && sight.focus ? sight.focus : 1;
    const reach = position.draw && position.draw[stopped - 1];
    /** @type {Map<number, {player: number, farSide: boolean}>} */
    this.reached = new Map();
    (reach ? [reach.reached] : position.sides).forEach((names, side) => {
      board.findAll(names).forEach((cell) => this.reached.set(cell, { player: stopped, farSide: side > 0 }));
    });
    this.outlined = new Set(board.findAll(reach ? reach.stopped_by : position.wall || []));
    this.contacts = reach ? reach.contacts.map((pair) => board.findAll(pair)) : [];
  }

  /**
   * The stones of the latest round, the newest first.
   * @param {import('./board.js').Board} board
   * @param {Position[]} line
   */
  recentCells(board, line) {
    const moves = line.flatMap(({ last }) => (last ? [last] : [])).reverse();
    const next = line[line.length - 1].to_move;
    const others = moves.findIndex(({ player }) => player === next);
    return moves.slice(0, next ? Math.max(1, others < 0 ? moves.length : others) : 1)
      .map(({ cell }) => board.find(cell))
      .filter((cell) => cell >= 0);
  }
}
