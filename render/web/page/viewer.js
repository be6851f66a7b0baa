// The page that `ndhex draw -o game.html` writes.
import { Board } from './board.js';
import { button, download, fill, html, onKey } from './dom.js';
import { MoveList } from './moves.js';
import { headline, masthead, playerCards, remarks } from './players.js';
import { Stage } from './stage.js';
import { Theme } from './theme.js';
import { Tools, shellWord } from './tools.js';

/** @param {string} id */
function embedded(id) {
  return JSON.parse(/** @type {HTMLElement} */ (document.getElementById(id)).textContent || '');
}

/**
 * @param {RecordData} data
 * @param {Position[]} positions
 */
function openViewer(data, positions) {
  const theme = new Theme(data.look);
  const stage = new Stage(new Board(data.board), theme, data.camera);
  stage.sight.focus = data.focus;
  const players = html('section', { class: 'players' });
  const status = html('section', { class: 'status', 'aria-live': 'polite' });
  const moves = new MoveList(theme, () => {
    const position = positions[moves.shown];
    const seated = position.sides_swapped ? [...data.names].reverse() : data.names;
    const names = seated.map((name, index) => name || `Player ${index + 1}`);
    stage.show(moves.line());
    fill(players, ...playerCards(theme, data.board, position, names.map((name) => ({ name }))));
    fill(status, html('h2', {}, headline(position, names, 0)), ...remarks(theme, position, position.threats),
      position.comment && html('p', { class: 'comment' }, position.comment));
  });
  const tools = new Tools(stage, () => `${shellWord(data.source || 'game.txt')} ${moves.where()}`);
  stage.onChange = () => tools.update();

  const board = `${data.board.size} ${data.board.board}`;
  document.title = data.title || `Hex, ${board}`;
  document.body.append(
    masthead(html('h1', {}, data.title), html('span', { class: 'muted' }, board),
      button('Download record', () => download('game.txt', new Blob([data.record])), { class: 'quiet end' })),
    html('main', { class: 'game' },
      html('div', { class: 'board' }, stage.element, tools.element),
      html('aside', {}, players, status, moves.element)));
  onKey((key) => moves.press(key));
  moves.load(positions, data.shown);
  moves.go(data.shown);
}

openViewer(embedded('record'), embedded('positions'));
