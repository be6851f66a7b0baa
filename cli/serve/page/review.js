// After the game: the graph of the chances, and the worst mistakes with their lines.
import { button, fill, html, svg } from '../../../render/web/page/dom.js';
import { caption } from '../../../render/web/page/marks.js';

const GRAPH = { width: 300, height: 84 };

export class ReviewPanel {
  /**
   * @param {import('../../../render/web/page/theme.js').Theme} theme
   * @param {import('../../../render/web/page/moves.js').MoveList} moves
   */
  constructor(theme, moves) {
    this.theme = theme;
    this.moves = moves;
    this.element = html('section', { class: 'review', 'aria-label': 'Review' });
    this.cursor = svg('path', { class: 'cursor' });
    this.readout = html('p', { class: 'chances' });
    /** @type {((number | null)[] | null)[]} Before the first move, and after each. */
    this.chances = [];
    /** @type {Map<number, string>} What to say at a position. */
    this.notes = new Map();
    /** @type {Map<number, string>} */
    this.signs = new Map();
    this.played = 0;
  }

  /**
   * @param {Review | null} review
   * @param {Position[]} played
   * @returns {Position[]} The game, with the review's lines as variations.
   */
  load(review, played) {
    const positions = [...played];
    this.notes.clear();
    this.signs.clear();
    this.played = played.length;
    this.chances = review ? [review.start_chances, ...review.moves.map(({ chances }) => chances)] : [];
    if (!review) {
      fill(this.element);
      return positions;
    }
    /** @param {number} number */
    const after = (number) => played.map(({ moves }) => moves).lastIndexOf(number);
    /** @type {(label: string, line: Position[], parent: number, note: string) => HTMLElement | false} */
    const branch = (label, line, parent, note) => {
      const first = positions.length;
      line.forEach((position, i) => {
        this.notes.set(first + i, note);
        positions.push({ ...position, parent: i ? first + i - 1 : parent });
      });
      return line.length > 0 && button(label, () => this.moves.go(first), { class: 'quiet' });
    };
    const mistakes = review.mistake_details.map((mistake, rank) => {
      const { first, last, player, proved } = mistake;
      const names = played.filter(({ moves }) => moves >= first && moves <= last).flatMap((p) => p.last || []);
      this.notes.set(after(last), mistake.verdict);
      this.signs.set(after(last), proved ? '??' : '?');
      const title = html('span', {}, this.theme.badge(player),
        ` ${first}. ${names.map(({ name }) => name).join(' ')}`, html('b', {}, this.signs.get(after(last))));
      return html('div', { class: 'mistake' },
        button(title, () => this.moves.go(after(last)), { title: proved ? 'Proved' : 'An estimate' }),
        branch('Refutation', review.lines[rank].refutation, after(last), mistake.refutation_text),
        branch('Better', review.lines[rank].better, after(first - 1), mistake.better_text));
    });
    fill(this.element, this.graph(review, after), this.readout, html('p', {}, review.summary), ...mistakes);
    return positions;
  }

  /** @param {number} move */
  across(move) {
    return GRAPH.width * move / Math.max(1, this.chances.length - 1);
  }

  /**
   * A line for each player's chance. What is proved lies on a band of the winner's colour.
   * @param {Review} review
   * @param {(move: number) => number} after
   */
  graph(review, after) {
    const { width, height } = GRAPH;
    const players = (this.chances.find(Boolean) || []).map((_, index) => index + 1);
    const lines = players.map((player) => {
      /** @type {Point[]} */
      const points = this.chances.flatMap((chances, move) => {
        const chance = chances && chances[player - 1];
        return chance === null ? [] : [[this.across(move), height * (1 - chance)]];
      });
      const colour = `var(--player-${player})`;
      const marked = points.filter((_, i) => (i + 2 * player) % Math.ceil(points.length / 5) === 0);
      return svg('g', { fill: colour }, svg('polyline', { points: points.join(' '), stroke: colour }),
        ...marked.map((point) => this.theme.symbol(player, point, 3.2, {})));
    });
    const proved = review.moves.map(({ forced_winner: winner }, move) => winner !== null && svg('rect', {
      x: this.across(move + 0.5), width: Math.min(this.across(1), width - this.across(move + 0.5)), height,
      fill: `var(--player-${winner})`, opacity: 0.16,
    }));
    const frame = { viewBox: `-5 -5 ${width + 10} ${height + 10}`, role: 'img', 'aria-label': 'The chances, by move' };
    const graph = svg('svg', { class: 'graph', ...frame }, ...proved,
      svg('path', { class: 'rule', d: `M0 0H${width}M0 ${height / 2}H${width}M0 ${height}H${width}` }),
      ...review.mistake_details.map(({ last, proved: sure }) => (
        caption(sure ? '??' : '?', [this.across(last), height / 2 - 7], 11, { class: 'sign' }))),
      ...lines, this.cursor);
    graph.addEventListener('click', ({ clientX }) => {
      const box = graph.getBoundingClientRect();
      const share = ((clientX - box.x) / box.width * (width + 10) - 5) / width;
      this.moves.go(after(Math.round(Math.min(1, Math.max(0, share)) * review.moves.length)));
    });
    return graph;
  }

  /** Follows the list of moves. */
  update() {
    const { moves } = this.moves.positions[this.moves.shown];
    const chances = this.moves.shown < this.played && this.chances[moves];
    this.cursor.setAttribute('d', chances ? `M${this.across(moves)} 0v${GRAPH.height}` : '');
    fill(this.readout, ...(chances || []).map((chance, index) => chance !== null
      && html('span', {}, this.theme.badge(index + 1), ` ${Math.round(100 * chance)}%`)));
  }
}
