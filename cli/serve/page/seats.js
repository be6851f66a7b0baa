// The seats as cards, with their clocks and scores.
import { button, html } from '../../../render/web/page/dom.js';

/**
 * @param {Table} table
 * @param {number} index
 */
export function seatName({ seats }, index) {
  const { name, kind, player } = seats[index];
  const alike = seats.filter((seat) => seat.kind === kind).length;
  const word = kind === 'htp' ? 'Program' : kind[0].toUpperCase() + kind.slice(1);
  return name || (kind === 'human' ? `Player ${player}` : `${word}${alike > 1 ? ` ${player}` : ''}`);
}

/**
 * The seat of each player in a position, which may lie before a swap of sides.
 * @param {Table} table
 * @param {Position} position
 * @param {Position} latest
 */
export function seatsByPlayer({ seats }, position, latest) {
  const order = seats.map((_, index) => seats.findIndex(({ player }) => player === index + 1));
  return position.sides_swapped === latest.sides_swapped ? order : order.reverse();
}

/** @param {number} seconds */
function clockText(seconds) {
  const whole = Math.floor(seconds);
  const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
  return seconds < 10 ? `${text}.${Math.floor(10 * seconds) % 10}` : text;
}

export class Clocks {
  constructor() {
    this.timer = 0;
  }

  /**
   * One face for each seat. The running one counts down from when the server spoke.
   * @param {Table} table
   * @param {number} heardAt
   */
  faces({ seats, running }, heardAt) {
    clearInterval(this.timer);
    return seats.map(({ time_left: timeLeft }, index) => {
      const face = html('span', { class: index === running ? 'clock running' : 'clock', role: 'timer' });
      const tick = () => {
        const left = Math.max(0, timeLeft - (index === running ? (performance.now() - heardAt) / 1000 : 0));
        if (face.textContent !== clockText(left)) {
          face.textContent = clockText(left);
          face.classList.toggle('low', left < 20);
        }
      };
      tick();
      this.timer = index === running ? setInterval(tick, 100) : this.timer;
      return face;
    });
  }
}

/**
 * @param {Table} table
 * @param {number} index
 * @param {HTMLElement | null} clock
 * @param {(name: string) => unknown} rename
 */
export function personOf(table, index, clock, rename) {
  const { kind, level, away, wins } = table.seats[index];
  const score = table.round > 1 && html('span', { class: 'score', title: 'Games won' }, String(wins));
  const you = index === table.you && button('you ✎', () => {
    const name = prompt('Your name', table.seats[index].name || '');
    return name && rename(name);
  }, { class: 'quiet rename', 'aria-label': 'You. Change your name' });
  const tag = away ? 'away' : kind === 'engine' && level ? `level ${level}` : '';
  const corner = html('div', { class: 'corner' }, score, clock);
  return { name: seatName(table, index), tag: you || tag, away, corner };
}
