// The host's pages: setting a game up, and handing out its links.
import { button, copyText, fill, html, menu, svg, upTo } from '../../../render/web/page/dom.js';
import { seatName } from './seats.js';

const CLOCKS = ['3+2', '5+3', '10+5', '15+10', '30+20'];
const GENTLE_LEVEL = 3;

/**
 * @param {string} group
 * @param {boolean} checked
 * @param {() => void} choose
 * @param {...import('../../../render/web/page/dom.js').Child} label
 */
function choice(group, checked, choose, ...label) {
  const input = html('input', { type: 'radio', name: group, class: 'unseen', checked });
  input.addEventListener('change', choose);
  return html('label', { class: 'choice' }, input, ...label);
}

export class NewGamePage {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('../../../render/web/page/theme.js').Theme} theme
   * @param {Welcome} welcome
   * @param {(address: string) => void} goTo
   */
  constructor(connection, theme, { presets = [], levels }, goTo) {
    this.connection = connection;
    this.theme = theme;
    this.levels = levels;
    this.preset = presets.find(({ name }) => name === 'duel') || presets[0];
    this.clock = '';
    this.seats = upTo(10).map((seat) => ({ level: seat ? GENTLE_LEVEL : 0, name: '' }));
    this.seatRows = html('div', { class: 'seat-rows' });
    this.warning = html('p', { class: 'muted' });
    this.title = 'New game';
    const start = button('Start the game', async () => {
      const seats = this.seats.slice(0, this.preset.players);
      const answer = await connection.act('new', { preset: this.preset.name, clock: this.clock, seats });
      if (answer) {
        // Somebody who plays alone has nobody to invite.
        goTo(answer.tokens.length > 1 ? '#invite' : answer.tokens[0] || '#game');
      }
    }, { class: 'primary start' });
    const ordered = [this.preset, ...presets.filter((preset) => preset !== this.preset)];
    this.element = html('main', { class: 'sheet' },
      html('h2', {}, 'Game'),
      html('div', { class: 'presets', role: 'radiogroup', 'aria-label': 'Game' }, ...ordered.map((preset) => (
        choice('preset', preset === this.preset, () => { this.preset = preset; this.showSeats(); },
          html('span', {}, html('b', {}, preset.name), html('span', { class: 'tag' }, ` ${preset.size}`)),
          html('span', { class: 'badges' }, ...upTo(preset.players).map((index) => theme.badge(index + 1))),
          html('span', { class: 'muted' }, preset.summary))))),
      html('h2', {}, 'Players'),
      this.seatRows,
      html('h2', {}, 'Clock'),
      html('div', { class: 'clocks', role: 'radiogroup', 'aria-label': 'Clock' }, ...['', ...CLOCKS].map((clock) => (
        choice('clock', !clock, () => { this.clock = clock; }, clock || 'None')))),
      html('p', { class: 'muted' }, 'Minutes for the game, and seconds added for each turn.'),
      start,
      this.warning);
    this.showSeats();
  }

  showSeats() {
    /** @type {(level: number) => [number, string]} */
    const engine = (level) => [level, `Engine, level ${level}`];
    /** @type {[number, string][]} */
    const kinds = [[0, 'A person'], ...upTo(this.levels).map((index) => engine(index + 1))];
    fill(this.seatRows, ...this.seats.slice(0, this.preset.players).map((seat, index) => {
      const name = html('input', {
        type: 'text', placeholder: 'Name', 'aria-label': `Name ${index + 1}`, maxlength: 20, value: seat.name,
        hidden: seat.level > 0,
      });
      name.addEventListener('input', () => { seat.name = name.value; });
      return html('div', {}, this.theme.badge(index + 1), menu(`Seat ${index + 1}`, kinds, seat.level, (value) => {
        seat.level = Number(value);
        name.hidden = seat.level > 0;
      }), name);
    }));
  }

  update() {
    const { game } = this.connection;
    const playing = game && game.positions[game.positions.length - 1].to_move;
    fill(this.warning, playing ? 'This ends the game in progress, which stays saved, and its players’ links.' : '');
  }
}

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows.flatMap((row, y) => [...row].map((module, x) => (module === '1' ? `M${x} ${y}h1v1h-1z` : '')));
  const side = rows.length + 8;
  return svg('svg', { class: 'qr', viewBox: `-4 -4 ${side} ${side}`, role: 'img', 'aria-label': 'QR code' },
    svg('path', { d: d.join('') }));
}

export class InvitationsPage {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('../../../render/web/page/theme.js').Theme} theme
   */
  constructor(connection, theme) {
    this.connection = connection;
    this.theme = theme;
    this.element = html('main', { class: 'sheet' });
    this.title = 'Invitations';
    this.drawn = '';
  }

  update() {
    const { game, invitations } = this.connection;
    const key = JSON.stringify([invitations, game && game.table.seats.map(({ away, player }) => [away, player])]);
    if (!game || !invitations || key === this.drawn) {
      return;
    }
    this.drawn = key;
    const cards = invitations.links.map(({ seat, url, token, qr }) => {
      const taken = seat === null ? null : game.table.seats[seat];
      const name = seat === null ? 'Watchers' : seatName(game.table, seat);
      return html('div', { class: 'card invitation' },
        html('h3', {}, taken && this.theme.badge(taken.player), html('bdi', {}, name),
          taken && html('span', { class: 'tag' }, taken.away ? 'not here' : 'here')),
        qrCode(qr),
        html('code', {}, url),
        html('div', { class: 'buttons' }, button('Copy link', () => copyText(url)),
          html('a', { class: 'button', href: token }, taken ? 'Play here' : 'Watch here')));
    });
    fill(this.element,
      html('h2', {}, 'Invitations'),
      html('p', { class: 'muted' }, 'Send each person their own link: whoever has it moves for that seat.'),
      invitations.local && html('p', { class: 'comment' }, 'These links work on this machine alone. For friends on '
        + 'your network, stop the server and run ', html('code', {}, 'ndhex serve --resume --listen 0.0.0.0')),
      html('div', { class: 'invitations' }, ...cards));
  }
}
