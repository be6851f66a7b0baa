// What the person at this page can do now.
import { button, html } from '../../../render/web/page/dom.js';
import { seatName } from './seats.js';

/**
 * @param {import('./connection.js').Connection} connection
 * @param {Table} table
 */
export function offerBox(connection, table) {
  const { offer } = table;
  if (!offer) {
    return null;
  }
  const { version } = offer;
  const wish = offer.kind === 'rematch' ? 'a rematch' : 'a take-back';
  const own = offer.seat === table.you;
  return html('div', { class: 'offer', role: 'alert' },
    html('p', {}, own ? `You have asked for ${wish}.` : `${seatName(table, offer.seat)} asks for ${wish}.`),
    offer.asks_you && button('Agree', () => connection.act('accept', { version }), { class: 'primary' }),
    (own || offer.asks_you) && button(own ? 'Withdraw' : 'Decline', () => connection.act('decline', { version })));
}

/** @param {import('./connection.js').Connection} connection */
function resignButton(connection) {
  const element = button('Resign', () => {
    if (element.classList.toggle('primary')) {
      element.textContent = 'Really resign?';
    } else {
      connection.act('resign');
    }
  });
  element.addEventListener('blur', () => {
    element.classList.remove('primary');
    element.textContent = 'Resign';
  });
  return element;
}

/**
 * @param {import('./connection.js').Connection} connection
 * @param {Table} table
 * @param {Position} latest
 */
export function actionButtons(connection, table, latest) {
  const player = table.you === null ? 0 : table.seats[table.you].player;
  const mayAct = connection.welcome !== null && connection.welcome.role !== 'watch';
  const takeBack = player > 0 && button('Take back', () => connection.act('take-back'),
    { disabled: !table.may_take_back || table.offer !== null });
  if (!latest.to_move) {
    const busy = table.reviewing !== undefined;
    return [
      player > 0 && button(table.round < table.games ? 'Next game' : 'Rematch', () => connection.act('rematch'),
        { class: 'primary', disabled: table.offer !== null }),
      mayAct && !table.reviewed && button(busy ? `Reviewing, ${table.reviewing}%` : 'Review',
        () => connection.act('review'), { disabled: busy }),
      takeBack,
    ];
  }
  return player === 0 || latest.resigned.includes(player) ? [] : [
    table.may_swap && button('Swap', () => connection.act('move', { move: 'swap' }), { class: 'primary' }),
    table.may_hint && button(table.hinting ? 'Thinking…' : 'Hint', () => connection.act('hint'),
      { disabled: table.hinting || latest.to_move !== player }),
    takeBack,
    resignButton(connection),
  ];
}
