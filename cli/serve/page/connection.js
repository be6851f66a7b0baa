// The game as the server tells it. Every connection is told all of it, so reconnecting catches up.
import { toast } from '../../../render/web/page/dom.js';

/** The server speaks at least every two seconds. */
const SILENCE_MS = 7000;
const RETRY_MS = 700;

export class Connection {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {'open' | 'lost' | 'refused'} */
    this.state = 'lost';
    /** @type {Welcome | null} */
    this.welcome = null;
    /** @type {Invitations | null} */
    this.invitations = null;
    /** @type {{board: BoardData, positions: Position[], table: Table, review: Review | null} | null} */
    this.game = null;
    /** When the table came, on the page's clock. */
    this.heardAt = 0;
    /** @type {EventSource | null} */
    this.source = null;
    this.timer = 0;
    // A browser allows few connections to one server, and a hidden watcher can do without.
    document.addEventListener('visibilitychange', () => {
      if (this.welcome && this.welcome.role === 'watch') {
        this.open();
      }
    });
    this.open();
  }

  close() {
    clearTimeout(this.timer);
    if (this.source) {
      this.source.close();
    }
  }

  open() {
    this.close();
    if (document.hidden && this.game && this.welcome && this.welcome.role === 'watch') {
      return;
    }
    const source = new EventSource(`${location.pathname}/events`);
    /** @type {{board: BoardData | null, positions: Position[], review: Review | null}} */
    const told = { board: null, positions: [], review: null };
    /** @type {Record<string, (data: any) => unknown>} */
    const handlers = {
      beat: () => {},
      welcome: (welcome) => Object.assign(this, { welcome }),
      invitations: (invitations) => Object.assign(this, { invitations }),
      board: (board) => Object.assign(told, { board }),
      position: (position) => told.positions.splice(position.index, Infinity, position),
      review: (review) => Object.assign(told, { review }),
      table: (table) => {
        const positions = told.positions.slice(0, table.positions);
        this.game = told.board && { board: told.board, positions, table, review: table.reviewed ? told.review : null };
        this.heardAt = performance.now();
        this.state = 'open';
        this.onChange();
      },
    };
    for (const [name, handle] of Object.entries(handlers)) {
      source.addEventListener(name, (event) => {
        this.expect();
        handle(JSON.parse(event.data));
      });
    }
    source.addEventListener('error', () => this.recover());
    this.source = source;
    this.expect();
  }

  expect() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.recover(), SILENCE_MS);
  }

  async recover() {
    this.close();
    this.timer = setTimeout(() => this.open(), RETRY_MS);
    const answer = await fetch(location.pathname).catch(() => null);
    if (!this.source || this.source.readyState === EventSource.CLOSED) {
      this.state = answer && answer.status === 404 ? 'refused' : 'lost';
      this.onChange();
    }
    if (this.state === 'refused') {
      this.close();
    }
  }

  /**
   * Asks the server for something, and shows why if it refuses.
   * @param {string} action
   * @param {object} fields
   * @returns {Promise<any>} Null after a refusal.
   */
  async act(action, fields = {}) {
    const version = this.game ? this.game.table.version : 0;
    try {
      const answer = await fetch(`${location.pathname}/act`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ action, version, ...fields }),
      });
      if (answer.ok) {
        return await answer.json();
      }
      const reason = await answer.text();
      // A sentence may begin with a cell, which keeps its small letter.
      toast(reason.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()));
    } catch (error) {
      toast('The server cannot be reached.');
    }
    return null;
  }
}
