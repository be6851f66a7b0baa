// The colours and symbols of the still figures, as the library gives them.
import { svg } from './dom.js';

/**
 * @param {string} colour As in "#0072b2".
 * @returns {number[]} Red, green and blue, from 0 to 1.
 */
export function channels(colour) {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16) / 255);
}

/**
 * From `from` at share 0 to `to` at share 1.
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
export function blend(from, to, share) {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(255 * (value + share * (target[i] - value))));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Follows the system between light and dark, and hands the colours to the style sheet. */
export class Theme extends EventTarget {
  /** @param {Look} look */
  constructor(look) {
    super();
    this.symbols = look.symbols;
    const darkScreen = matchMedia('(prefers-color-scheme: dark)');
    this.palette = look.palettes[Number(darkScreen.matches)];
    this.publish();
    darkScreen.addEventListener('change', () => {
      this.palette = look.palettes[Number(darkScreen.matches)];
      this.publish();
      this.dispatchEvent(new Event('change'));
    });
  }

  publish() {
    const { style } = document.documentElement;
    const { dark, players, on_players: onPlayers, ...colours } = this.palette;
    style.setProperty('color-scheme', dark ? 'dark' : 'light');
    Object.entries(colours).forEach(([name, colour]) => style.setProperty(`--${name}`, colour));
    players.forEach((colour, index) => {
      style.setProperty(`--player-${index + 1}`, colour);
      style.setProperty(`--on-player-${index + 1}`, onPlayers[index]);
    });
  }

  /** @param {number} player */
  colour(player) {
    return this.palette.players[player - 1];
  }

  /** @param {number} player */
  inkOn(player) {
    return this.palette.on_players[player - 1];
  }

  /**
   * @param {number} player
   * @param {Point} centre
   * @param {number} radius
   * @param {import('./dom.js').Attributes} paint
   */
  symbol(player, [x, y], radius, paint) {
    const points = this.symbols[player - 1].map(([u, v]) => `${x + u * radius},${y + v * radius}`);
    return svg('polygon', { points: points.join(' '), 'stroke-linejoin': 'round', ...paint });
  }

  /**
   * A stone the size of a letter.
   * @param {number} player
   */
  badge(player) {
    const frame = { class: 'badge', viewBox: '-1 -1 2 2', role: 'img', 'aria-label': `player ${player}` };
    return svg('svg', frame,
      svg('circle', { r: 1, fill: `var(--player-${player})` }),
      this.symbol(player, [0, 0], 0.42, { fill: `var(--on-player-${player})` }));
  }
}
