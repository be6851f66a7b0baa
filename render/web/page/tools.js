// The controls under the board, and taking the view away as a picture or as a command.
import { button, checkbox, copyText, download, fill, html, menu, slider, upTo } from './dom.js';
import { STALE } from './stage.js';

/**
 * @param {SVGSVGElement} element
 * @param {DOMRect} box
 */
async function imageOf(element, box) {
  const copy = /** @type {SVGSVGElement} */ (element.cloneNode(true));
  copy.setAttribute('width', String(box.width));
  copy.setAttribute('height', String(box.height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** @param {import('./stage.js').Stage} stage */
async function savePicture({ element, solid, slices, theme }) {
  const frame = element.getBoundingClientRect();
  const canvas = html('canvas', { width: Math.round(2 * frame.width), height: Math.round(2 * frame.height) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(2, 2);
  pen.fillStyle = theme.palette.ground;
  pen.fillRect(0, 0, frame.width + 1, frame.height + 1);
  /** @type {(image: CanvasImageSource, box: DOMRect) => void} */
  const put = (image, box) => pen.drawImage(image, box.x - frame.x, box.y - frame.y, box.width, box.height);
  if (solid) {
    solid.draw(); // A WebGL canvas can be read only right after it is drawn.
    put(solid.renderer.domElement, solid.element.getBoundingClientRect());
  }
  for (const drawing of solid ? [solid.overlay, slices.element] : [slices.element]) {
    const box = drawing.getBoundingClientRect();
    put(await imageOf(drawing, box), box);
  }
  canvas.toBlob((blob) => blob && download('board.png', blob));
}

/** @param {string} word */
export function shellWord(word) {
  return /^[\w./:=,-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`;
}

/**
 * The command that draws this view as a still figure.
 * @param {import('./stage.js').Stage} stage
 * @param {string} position Its operand, with the options that choose the move.
 */
function drawCommand({ board, sight, camera, solid }, position) {
  const words = ['ndhex draw', position];
  if (solid && board.data.solid) {
    const cuts = upTo(board.axes.length).filter((axis) => !sight.axes.includes(axis))
      .map((axis) => `${board.axes[axis].place}=${sight.fixed[axis] + 1}`);
    words.push('--view solid --show stones',
      `--camera=${Math.round(camera.azimuth)},${Math.round(camera.elevation)}`,
      `--explode ${camera.explode}`, cuts.length ? `--slice ${cuts.join(',')}` : '');
  }
  words.push(sight.focus ? `--focus ${sight.focus}` : '', sight.numbers ? '--numbers' : '', '-o board.png');
  return words.filter(Boolean).join(' ');
}

export class Tools {
  /**
   * @param {import('./stage.js').Stage} stage
   * @param {(() => string) | null} position What `ndhex draw` needs to find the position that is shown.
   */
  constructor(stage, position) {
    this.stage = stage;
    const { board, sight, camera, solid } = stage;
    const rescene = () => stage.refresh(STALE.scene);
    /** @type {[number, string][]} */
    const players = board.data.goals.map((_, index) => [index + 1, `Player ${index + 1} alone`]);
    this.cuts = html('div', { class: 'cuts' });
    this.shownCuts = '';
    this.fade = html('span');
    this.element = html('div', { class: 'tools' },
      solid && slider('Pull apart', { min: 0, max: Math.max(4, camera.explode), step: 0.1, value: camera.explode },
        (value) => { camera.explode = value; rescene(); }),
      solid && this.fade,
      solid && board.axes.length > 3 && this.cuts,
      menu('Players shown', [[0, 'All players'], ...players], sight.focus,
        (value) => { sight.focus = Number(value); rescene(); }),
      checkbox('Threats', sight.threats, (on) => { sight.threats = on; rescene(); }),
      checkbox('Numbers', sight.numbers, (on) => { sight.numbers = on; rescene(); }),
      html('span', { class: 'exports' },
        button('Save PNG', () => savePicture(stage), { class: 'quiet' }),
        position && button('Copy command', () => copyText(drawCommand(stage, position())),
          { class: 'quiet', title: 'The ndhex draw command that gives this view' })));
    this.update();
  }

  /** The controls that depend on which three axes the solid shows. */
  update() {
    const { stage } = this;
    const { board, sight } = stage;
    if (!stage.solid || this.shownCuts === `${sight.axes} ${sight.fixed}`) {
      return;
    }
    this.shownCuts = `${sight.axes} ${sight.fixed}`;
    fill(this.fade, slider('Fade front', { min: 0, max: board.extents[sight.axes[2]] - 1, step: 1, value: sight.fade },
      (value) => { sight.fade = value; stage.refresh(STALE.scene); }));
    /** @type {[number, string][]} */
    const names = board.axes.map(({ name }, axis) => [axis, name]);
    const choosers = ['Axis down', 'Axis across', 'Axis up'].map((label, slot) => (
      menu(label, names, sight.axes[slot], (value) => this.chooseAxis(slot, Number(value)))));
    const steppers = upTo(board.axes.length).filter((axis) => !sight.axes.includes(axis)).map((axis) => {
      const { name, labels } = board.axes[axis];
      return menu(`Cut ${name}`, labels.map((label, value) => [value, `${name} = ${label}`]), sight.fixed[axis],
        (value) => {
          sight.fixed[axis] = Number(value);
          this.shownCuts = `${sight.axes} ${sight.fixed}`;
          stage.refresh(STALE.scene);
        });
    });
    fill(this.cuts, 'Axes', ...choosers, 'at', ...steppers);
  }

  /**
   * The axes stay in rising order, as in a still figure, so that its camera is the same.
   * @param {number} slot
   * @param {number} axis
   */
  chooseAxis(slot, axis) {
    const { sight } = this.stage;
    if (!sight.axes.includes(axis)) {
      sight.axes = Object.assign([...sight.axes], { [slot]: axis }).sort((a, b) => a - b);
    }
    sight.fade = 0;
    this.shownCuts = '';
    this.stage.refresh(STALE.layout);
  }
}
