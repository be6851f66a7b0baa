// Who plays, towards which faces, and how the game stands.
import { html, listed } from './dom.js';

/**
 * @param {import('./theme.js').Theme} theme
 * @param {BoardData} board
 * @param {Position} position
 * @param {{name: string, tag?: string | Node, corner?: Node | null, away?: boolean}[]} people By player.
 */
export function playerCards(theme, board, position, people) {
  return people.map(({ name, tag, corner, away }, index) => {
    const player = index + 1;
    const needs = position.needs[index];
    const standing = position.resigned.includes(player) ? 'resigned'
      : position.to_move !== null && (needs === null ? 'cut off' : `needs ${needs}`);
    const lit = player === (position.to_move || position.winner);
    const card = html('div', { class: `player${lit ? ' lit' : ''}${away ? ' away' : ''}` },
      theme.badge(player),
      html('div', { class: 'who' }, html('bdi', {}, name), tag && html('span', { class: 'tag' }, tag)),
      corner,
      html('div', { class: 'goal' }, board.goals[index].replace(/^(\w+) (\w+) to \1 /, '$1s $2 to ')),
      standing && html('div', { class: needs === 1 ? 'needs urgent' : 'needs' }, standing));
    card.style.setProperty('--own', `var(--player-${player})`);
    return card;
  });
}

/**
 * @param {Position} position
 * @param {string[]} names By player.
 * @param {number} you The player at this page, or 0.
 */
export function headline({ to_move: toMove, winner, connected, turn }, names, you) {
  if (toMove) {
    const stones = turn.made + turn.left;
    const count = stones > 1 ? `, stone ${turn.made + 1} of ${stones}` : '';
    return `${toMove === you ? 'Your move' : `${names[toMove - 1]} to move`}${count}`;
  }
  if (winner) {
    return winner === you ? 'You win' : `${names[winner - 1]} wins`;
  }
  return connected.length ? `${listed(connected.map((player) => names[player - 1]), 'and')} have chains` : 'A draw';
}

/**
 * The threats to win, or the reason for the result.
 * @param {import('./theme.js').Theme} theme
 * @param {Position} position
 * @param {string[]} threats The wording for this reader.
 */
export function remarks(theme, { reason, draw, turn }, threats) {
  const next = turn.next.flatMap((player) => [' ', theme.badge(player)]);
  return [
    next.length > 0 && html('p', { class: 'muted' }, 'After this stone:', ...next),
    ...threats.map((text, index) => text && html('p', { class: 'threat' }, theme.badge(index + 1), ` ${text}`)),
    ...reason.split('\n').filter(Boolean).map((line) => html('p', {}, line)),
    draw && html('p', { class: 'muted' }, 'Show a player alone to see what stops them.'),
  ];
}

/** The top of every page. */
export function masthead(/** @type {import('./dom.js').Child[]} */ ...items) {
  return html('header', {}, html('span', { class: 'brand' }, 'ndhex'), ...items);
}
