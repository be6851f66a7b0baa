// The page of `ndhex serve`. Its link decides which tabs it has.
import { fill, html, onKey } from '../../../render/web/page/dom.js';
import { masthead } from '../../../render/web/page/players.js';
import { Theme } from '../../../render/web/page/theme.js';
import { Connection } from './connection.js';
import { GamePage } from './game.js';
import { LearnPage } from './learn.js';
import { InvitationsPage, NewGamePage } from './lobby.js';

/** @typedef {{element: HTMLElement, title: string, update?: () => void, press?: (key: string) => boolean}} Page */

/** A tab that came from the host's page remembers the way back. */
const HOST_KEY = 'ndhex-host';

const TROUBLES = {
  open: '',
  lost: 'The connection is lost. Trying again…',
  refused: 'This link leads to no game any more.',
};

class App {
  constructor() {
    this.connection = new Connection(() => this.update());
    /** @type {Theme | null} */
    this.theme = null;
    /** @type {Map<string, Page>} */
    this.pages = new Map();
    /** @type {Page | null} */
    this.page = null;
    this.tabs = html('nav', { class: 'tabs' });
    this.drawnTabs = '';
    this.about = html('span', { class: 'muted about' });
    this.record = html('a', { class: 'button quiet', href: `${location.pathname}/record`, download: 'game.txt' },
      'Record');
    this.trouble = html('div', { class: 'trouble', role: 'alert' });
    document.body.append(masthead(this.tabs, this.about, this.record), this.trouble);
    addEventListener('hashchange', () => this.update());
    onKey((key) => Boolean(this.page && this.page.press && this.page.press(key)));
  }

  /**
   * @param {string} name
   * @param {Theme} theme
   * @param {Welcome} welcome
   * @returns {Page}
   */
  createPage(name, theme, welcome) {
    const { connection } = this;
    switch (name) {
    case 'new':
      return new NewGamePage(connection, theme, welcome, (next) => location.assign(next));
    case 'invite':
      return new InvitationsPage(connection, theme);
    case 'learn':
      return new LearnPage(connection, theme);
    case 'game':
      return new GamePage(connection, theme);
    default:
      return { element: html('main', { class: 'sheet' }, html('p', {}, 'No game has been set up yet.')), title: '' };
    }
  }

  /**
   * @param {Welcome} welcome
   * @returns {[string, string][]} The first is the one to open.
   */
  tabsFor({ role }) {
    const playing = this.connection.game !== null;
    /** @type {[string, string, boolean][]} */
    const tabs = [
      ['invite', 'Invite', role === 'host' && playing],
      ['game', role === 'seat' ? 'Game' : 'Watch', playing],
      ['new', 'New game', role === 'host'],
      ['learn', 'Learn', role !== 'watch'],
    ];
    return tabs.filter(([, , shown]) => shown).map(([name, label]) => [name, label]);
  }

  update() {
    const { welcome, game, state } = this.connection;
    fill(this.trouble, TROUBLES[state]);
    if (!welcome) {
      return;
    }
    if (welcome.role === 'host') {
      sessionStorage.setItem(HOST_KEY, location.pathname);
    }
    this.theme = this.theme || new Theme(welcome.look);
    const tabs = this.tabsFor(welcome);
    const [name] = tabs.find(([tab]) => `#${tab}` === location.hash) || tabs[0] || [''];
    const page = this.pages.get(name) || this.createPage(name, this.theme, welcome);
    this.pages.set(name, page);
    if (page !== this.page) {
      document.querySelectorAll('main').forEach((old) => old.remove());
      document.body.append(page.element);
      this.page = page;
    }
    if (page.update) {
      page.update();
    }
    if (this.drawnTabs !== `${name} ${tabs}`) {
      const host = welcome.role !== 'host' && sessionStorage.getItem(HOST_KEY);
      this.drawnTabs = `${name} ${tabs}`;
      fill(this.tabs,
        ...tabs.map(([tab, label]) => html('a', { href: `#${tab}`, 'aria-current': tab === name && 'page' }, label)),
        host && html('a', { href: `${host}#new` }, 'New game'));
    }
    const series = game && (game.table.games > 1 || game.table.round > 1)
      && `game ${game.table.round}${game.table.games ? ` of ${game.table.games}` : ''}`;
    const facts = game && name === 'game' ? [game.table.preset, game.board.size, game.table.clock, series] : [];
    fill(this.about, facts.filter(Boolean).join(' · '));
    this.record.hidden = name !== 'game';
    document.title = [page.title, 'ndhex'].filter(Boolean).join(' · ');
  }
}

new App().update();
