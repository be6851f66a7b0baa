// The moves of a game and its variations, and the place in them that is shown.
import { button, fill, html, icon } from './dom.js';

export class MoveList {
  /**
   * @param {import('./theme.js').Theme} theme
   * @param {() => void} onMove Called when the user goes to another position.
   */
  constructor(theme, onMove) {
    this.theme = theme;
    this.onMove = onMove;
    /** @type {Position[]} */
    this.positions = [];
    /** @type {number[]} */
    this.parents = [];
    /** @type {number[][]} The main line comes first. */
    this.children = [];
    /** @type {HTMLElement[]} */
    this.buttons = [];
    this.shown = 0;
    this.list = html('div', { class: 'move-list' });
    /** @type {[string, string, string][]} */
    const steps = [
      ['Home', 'First move', 'M6 5v14M18 6l-7 6 7 6'], ['ArrowLeft', 'Previous move', 'M15 6l-7 6 7 6'],
      ['ArrowRight', 'Next move', 'M9 6l7 6-7 6'], ['End', 'Last move', 'M18 5v14M6 6l7 6-7 6'],
    ];
    this.element = html('section', { class: 'moves', 'aria-label': 'Moves' },
      html('nav', {}, ...steps.map(([key, label, path]) => (
        button(icon(path), () => this.press(key), { class: 'quiet', 'aria-label': label, title: label })))),
      this.list);
  }

  /**
   * @param {Position[]} positions
   * @param {number} shown
   * @param {Map<number, string>} signs What follows a move's name, such as "?".
   */
  load(positions, shown, signs = new Map()) {
    this.positions = positions;
    this.parents = positions.map(({ parent }, index) => (typeof parent === 'number' ? parent : index - 1));
    this.children = positions.map(() => []);
    this.parents.forEach((parent, index) => parent >= 0 && this.children[parent].push(index));
    this.buttons = positions.map(({ last, moves, comment }, index) => button(
      html('span', {}, last && html('small', {}, String(moves)), last && this.theme.badge(last.player),
        last ? last.name.replace(/^swap.*/, 'swap') : 'set-up', signs.has(index) && html('b', {}, signs.get(index))),
      () => this.go(index), { class: comment ? 'move noted' : 'move', title: last && last.name, tabindex: -1 }));
    const letters = positions.reduce((most, { last }) => Math.max(most, last && last.cell ? last.cell.length : 0), 4);
    this.list.style.setProperty('--letters', String(letters));
    const main = html('div', { class: 'line' });
    // A stack, since variations may be nested more deeply than calls may.
    for (const waiting = [{ first: 0, into: main, depth: 0 }]; waiting.length;) {
      const { first, into, depth } = waiting.splice(-1)[0];
      into.append(first ? this.buttons[first] : '');
      for (let at = first; this.children[at].length; [at] = this.children[at]) {
        const [next, ...others] = this.children[at];
        into.append(this.buttons[next]);
        for (const other of others) {
          const variation = html('div', { class: 'line variation' });
          (depth < 8 ? into : main).append(variation);
          waiting.push({ first: other, into: variation, depth: depth + 1 });
        }
      }
    }
    fill(this.list, positions.length > 1 ? main : html('p', { class: 'muted' }, 'No moves yet.'));
    this.mark(shown);
  }

  /** @param {number} index */
  mark(index) {
    this.buttons.forEach((element, other) => element.classList.toggle('shown', other === index));
    this.shown = index;
    // Not scrollIntoView, which on a phone would scroll the board away.
    requestAnimationFrame(() => {
      this.list.scrollTop = this.buttons[this.shown].offsetTop - this.list.clientHeight / 2;
    });
  }

  /** @param {number} index */
  go(index) {
    this.mark(index);
    this.onMove();
  }

  /** The indices from the start to the position that is shown. */
  path() {
    const path = [];
    for (let at = this.shown; at >= 0; at = this.parents[at]) {
      path.push(at);
    }
    return path.reverse();
  }

  line() {
    return this.path().map((index) => this.positions[index]);
  }

  /** The options of `ndhex draw` that find the position that is shown. */
  where() {
    const path = this.path();
    const fork = path.findIndex((index, depth) => depth > 0 && this.children[path[depth - 1]][0] !== index);
    const line = this.line();
    const names = fork < 0 ? [] : line.slice(fork).flatMap(({ last }) => (last ? [last.name] : []));
    const { moves } = line[(fork < 0 ? line.length : fork) - 1];
    return `--at ${moves}${names.length ? ` --moves '${names.join(' ')}'` : ''}`;
  }

  /** @param {string} key */
  press(key) {
    const { shown, parents, children } = this;
    const siblings = children[parents[shown]] || [];
    let end = shown;
    while (children[end] && children[end].length) {
      [end] = children[end];
    }
    /** @type {Record<string, number | undefined>} */
    const targets = {
      Home: 0,
      End: end,
      ArrowLeft: parents[shown],
      ArrowRight: (children[shown] || [])[0],
      ArrowUp: siblings[siblings.indexOf(shown) - 1],
      ArrowDown: siblings[siblings.indexOf(shown) + 1],
    };
    const target = targets[key];
    if (target === undefined || !this.positions[target]) {
      return false;
    }
    this.go(target);
    return true;
  }
}
