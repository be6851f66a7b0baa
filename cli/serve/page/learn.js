// The lessons and puzzles. The server judges every answer.
import { button, fill, html } from '../../../render/web/page/dom.js';
import { playerCards } from '../../../render/web/page/players.js';
import { Desk } from './desk.js';

export class LearnPage {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('../../../render/web/page/theme.js').Theme} theme
   */
  constructor(connection, theme) {
    this.connection = connection;
    this.theme = theme;
    this.players = html('section', { class: 'players' });
    this.status = html('section', { class: 'status task', 'aria-live': 'polite' });
    this.buttons = html('div', { class: 'buttons' });
    const actions = html('section', { class: 'actions' });
    this.list = html('section', { class: 'lessons' });
    this.desk = new Desk(theme, (move) => this.ask('answer', { move }), null,
      [this.players, this.status, actions, this.list]);
    fill(actions, this.buttons, this.desk.entry);
    this.element = this.desk.element;
    this.element.classList.add('learning');
    this.title = 'Learn';
    this.ask('lesson', {});
  }

  /** @param {string} key */
  press(key) {
    this.desk.press(key);
    return false;
  }

  /**
   * @param {string} action
   * @param {object} fields
   */
  async ask(action, fields) {
    const lesson = await this.connection.act(action, fields);
    if (lesson) {
      this.show(lesson);
    }
  }

  /** @param {Lesson} state */
  show(state) {
    const { theme } = this;
    const { lessons, stage: phase, position, player, board } = state;
    const lesson = lessons[state.lesson];
    const asking = phase === 'asking';
    const stage = this.desk.stageFor(board);
    // A threat that is marked would give the answer away.
    const shown = asking ? { ...position, winning_cells: [] } : position;
    stage.show([shown], asking ? player : 0, state.solutions.length ? state.solutions : state.marked,
      state.line.length > 1 ? state.line : []);
    fill(this.players, ...playerCards(theme, board, position, board.goals.map((_, index) => (
      { name: index + 1 === player ? 'You' : `Player ${index + 1}` }))));
    const progress = lesson.steps > 1 && html('span', { class: 'tag' }, `step ${state.step + 1} of ${lesson.steps}`);
    const verdict = { asking: '', wrong: 'Not that. ', right: 'Right. ', finished: 'Done. ' }[phase];
    fill(this.status, html('h2', {}, lesson.title, progress), html('p', {}, state.task),
      (verdict || state.feedback) && html('p', { class: `comment ${phase}` }, html('b', {}, verdict), state.feedback),
      state.solutions.length > 0 && html('p', { class: 'comment' }, `Play ${state.solutions.join(' or ')}.`));

    const next = phase === 'finished' && lessons[state.lesson + 1];
    const label = { asking: '', wrong: 'Try again', right: 'Go on', finished: '' }[phase];
    const onward = next ? button(`Next: ${next.title}`, () => this.ask('lesson', { lesson: next.name }))
      : label && button(label, () => this.ask('answer', {}));
    fill(this.buttons, onward,
      asking && state.may_swap && button('Swap', () => this.ask('answer', { move: 'swap' }), { class: 'primary' }),
      asking && button('Show the answer', () => this.ask('solutions', {})));
    this.desk.entry.hidden = !asking;
    if (onward) {
      onward.classList.add('primary');
      onward.focus({ preventScroll: true });
    }
    this.showList(state);
  }

  /** @param {Lesson} state */
  showList({ lessons, lesson: open }) {
    const grades = [...new Set(lessons.map(({ grade }) => grade))];
    fill(this.list, ...grades.flatMap((grade) => [
      html('h3', {}, grade ? `Puzzles, grade ${grade}` : 'Lessons'),
      html('div', {}, ...lessons.map(({ name, title, done, grade: own }, index) => own === grade && button(
        `${grade ? name : title}${done ? ' ✓' : ''}`, () => this.ask('lesson', { lesson: name }),
        { class: index === open ? 'move shown' : 'move', title }))),
    ]));
  }
}
