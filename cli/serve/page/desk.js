// A board on which stones can be placed, with a column beside it. Games and lessons both use it.
import { Board } from '../../../render/web/page/board.js';
import { button, fill, html } from '../../../render/web/page/dom.js';
import { STALE, Stage } from '../../../render/web/page/stage.js';
import { Tools } from '../../../render/web/page/tools.js';

export class Desk {
  /**
   * @param {import('../../../render/web/page/theme.js').Theme} theme
   * @param {(move: string) => unknown} play
   * @param {(() => string) | null} position As for Tools.
   * @param {HTMLElement[]} sections
   */
  constructor(theme, play, position, sections) {
    this.theme = theme;
    this.play = play;
    this.position = position;
    /** @type {Stage | null} */
    this.stage = null;
    this.boardKey = '';
    this.frame = html('div', { class: 'board' });
    this.confirm = button('', () => this.stage && this.stage.tap(this.stage.pointed, true),
      { class: 'primary confirm', hidden: true });
    this.entry = html('input', {
      type: 'text', class: 'entry', 'aria-label': 'Type a cell', autocomplete: 'off', autocapitalize: 'off',
    });
    this.entry.addEventListener('input', () => (
      this.stage && this.stage.point(this.stage.board.find(this.entry.value.trim().toLowerCase()), false)));
    this.entry.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter' && this.entry.value.trim()) {
        play(this.entry.value.trim());
        this.entry.value = '';
        this.entry.dispatchEvent(new Event('input'));
      }
    });
    this.element = html('main', { class: 'game' }, this.frame, html('aside', {}, ...sections), this.confirm);
  }

  /**
   * The stage for this board. The camera stays while the board does.
   * @param {BoardData} data
   */
  stageFor(data) {
    const key = JSON.stringify(data);
    if (this.stage && key === this.boardKey) {
      return this.stage;
    }
    if (this.stage) {
      this.stage.close();
    }
    const stage = new Stage(new Board(data), this.theme);
    const tools = new Tools(stage, this.position);
    stage.onPlace = this.play;
    stage.onChange = () => {
      tools.update();
      this.confirm.hidden = !(stage.previewing && stage.canPlace());
      fill(this.confirm, `Place ${data.cells[stage.pointed]}`);
    };
    fill(this.frame, stage.element, tools.element);
    this.entry.placeholder = `Type a cell, such as ${data.cells[data.cells.length >> 1]}`;
    stage.refresh(STALE.layout);
    Object.assign(this, { stage, boardKey: key });
    return stage;
  }

  /**
   * A letter begins a cell's name, wherever the focus is.
   * @param {string} key
   */
  press(key) {
    if (/^[a-z]$/i.test(key)) {
      this.entry.focus();
    }
  }
}
