// The game in progress, for a player or a watcher.
import { button, fill, html, listed } from '../../../render/web/page/dom.js';
import { MoveList } from '../../../render/web/page/moves.js';
import { headline, playerCards, remarks } from '../../../render/web/page/players.js';
import { actionButtons, offerBox } from './buttons.js';
import { Desk } from './desk.js';
import { ReviewPanel } from './review.js';
import { Clocks, personOf, seatName, seatsByPlayer } from './seats.js';

/**
 * What the swap rule means for this player now.
 * @param {Table} table
 * @param {Position} position
 * @param {number} you
 */
function swapRemark(table, { moves, to_move: toMove, last }, you) {
  if (table.may_swap) {
    return 'Answer the first stone, or swap to take it as your own.';
  }
  if (table.swap_rule && moves === 0 && toMove === you) {
    return 'Your opponent may swap and take your first stone, so make it a fair one.';
  }
  const swapped = last && last.name.startsWith('swap');
  return swapped && `The first stone was taken by a swap.${you ? ` You are player ${you}.` : ''}`;
}

export class GamePage {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('../../../render/web/page/theme.js').Theme} theme
   */
  constructor(connection, theme) {
    this.connection = connection;
    this.theme = theme;
    this.players = html('section', { class: 'players' });
    this.status = html('section', { class: 'status', 'aria-live': 'polite' });
    this.buttons = html('div', { class: 'buttons' });
    this.offer = html('div');
    this.actions = html('section', { class: 'actions' });
    this.moves = new MoveList(theme, () => this.show());
    this.review = new ReviewPanel(theme, this.moves);
    this.clocks = new Clocks();
    this.desk = new Desk(theme, (move) => connection.act('move', { move }), () => `game.txt ${this.moves.where()}`,
      [this.players, this.review.element, this.status, this.actions, this.moves.element]);
    fill(this.actions, this.offer, this.buttons, this.desk.entry);
    this.element = this.desk.element;
    this.title = '';
    /** @type {{latest: Position | null, review: Review | null, buttons: string}} What is on the screen. */
    this.drawn = { latest: null, review: null, buttons: '' };
  }

  /** @param {string} key */
  press(key) {
    this.desk.press(key);
    return this.moves.press(key);
  }

  update() {
    const { moves, drawn, connection: { game } } = this;
    if (!game) {
      return;
    }
    const { positions, review, table } = game;
    const latest = positions[positions.length - 1];
    if (latest !== drawn.latest || review !== drawn.review) {
      // Somebody who is looking at an earlier move is left there.
      const browsing = moves.positions[moves.shown] !== drawn.latest
        && moves.positions[moves.shown] === positions[moves.shown];
      moves.load(this.review.load(review, positions), browsing ? moves.shown : positions.length - 1, this.review.signs);
      Object.assign(drawn, { latest, review });
    }
    // Buttons are replaced only when they change, so that a click or the focus is not lost.
    const parts = [offerBox(this.connection, table), ...actionButtons(this.connection, table, latest)];
    const labels = parts.map((part) => part && `${part.textContent} ${part.hasAttribute('disabled')}`);
    const key = [table.offer && table.offer.version, ...labels].join();
    if (key !== drawn.buttons) {
      drawn.buttons = key;
      fill(this.offer, parts[0]);
      fill(this.buttons, ...parts.slice(1));
    }
    this.actions.hidden = !parts.some(Boolean);
    this.desk.entry.hidden = table.you === null || !latest.to_move;
    this.show();
  }

  show() {
    const { theme, moves, connection: { game, heardAt } } = this;
    if (!game) {
      return;
    }
    const { board, positions, table } = game;
    const [position, latest] = [moves.positions[moves.shown], positions[positions.length - 1]];
    const live = position === latest;
    const seats = seatsByPlayer(table, position, latest);
    const you = table.you === null ? 0 : seats.indexOf(table.you) + 1;
    const names = seats.map((seat) => seatName(table, seat));
    const mover = live && !table.paused && position.to_move === you ? you : 0;
    const hint = live && table.hint;
    const stage = this.desk.stageFor(board);
    stage.show(moves.line(), mover, hint ? [hint.move] : []);

    const faces = table.clock ? this.clocks.faces(table, heardAt) : [];
    const people = seats.map((seat) => (
      personOf(table, seat, faces[seat] || null, (name) => this.connection.act('name', { name }))));
    fill(this.players, ...playerCards(theme, board, position, people));
    const awaited = table.seats.flatMap(({ away }, seat) => (away ? [seatName(table, seat)] : []));
    const waiting = table.paused && latest.to_move;
    const now = waiting ? `Waiting for ${listed(awaited, 'and')}` : headline(position, names, you);
    const threats = mover ? position.threats_for_mover : position.threats;
    const notes = [
      hint && hint.text,
      this.review.notes.get(moves.shown),
      live && swapRemark(table, position, you),
      live && table.notice,
      table.save_failed && 'The game could not be saved; download the record to keep it.',
    ];
    fill(this.status,
      html('h2', {}, live ? now : position.moves ? `After move ${position.moves}` : 'The start',
        !live && button('To the end', () => moves.go(positions.length - 1), { class: 'back' })),
      ...notes.map((note) => note && html('p', {}, note)),
      ...remarks(theme, position, stage.sight.threats && !hint ? threats : []));
    this.review.update();
    this.title = live ? now : this.title;
  }
}
