// Marks that lie over the slices and over the solid alike.
import { svg } from './dom.js';

/**
 * @typedef {object} Surface
 * @property {import('./theme.js').Theme} theme
 * @property {(cell: number) => Point | null} locate Null for a cell that is not shown.
 * @property {number} pitch The distance between neighbours.
 */

/** @param {Point[]} points */
export function pointList(points) {
  return points.map(([x, y]) => `${x.toFixed(3)},${y.toFixed(3)}`).join(' ');
}

/**
 * @param {string} text
 * @param {Point} centre
 * @param {number} size
 * @param {import('./dom.js').Attributes} paint
 */
export function caption(text, [x, y], size, paint) {
  // Browsers lay out very small letters badly, so they are set large and scaled.
  return svg('text', {
    transform: `translate(${x} ${y}) scale(${size / 16})`,
    y: 5.6,
    'font-size': 16,
    'font-family': 'system-ui, sans-serif',
    'text-anchor': 'middle',
    ...paint,
  }, text);
}

/**
 * A circle with a light edge, to be seen on any colour.
 * @param {Surface} surface
 * @param {number} cell
 * @param {{radius: number, width: number, colour: string, kind: string, dashed?: boolean}} style
 */
function ring({ theme, locate, pitch }, cell, { radius, width, colour, kind, dashed }) {
  const centre = locate(cell);
  /** @type {(stroke: string, thickness: number) => SVGElement | null} */
  const circle = (stroke, thickness) => centre && svg('circle', {
    cx: centre[0], cy: centre[1], r: radius * pitch, stroke, 'stroke-width': thickness * pitch,
  });
  const dashes = dashed && 2 * Math.PI * radius * pitch / 16;
  return centre && svg('g', { class: kind, fill: 'none', 'stroke-dasharray': dashes },
    circle(theme.palette.ground, width + 0.05), circle(colour, width));
}

/**
 * A light line with a dark edge, between the cells that are shown and that `joined` accepts.
 * @param {Surface} surface
 * @param {number[]} cells
 * @param {(from: number, to: number) => boolean} joined
 * @param {string} kind
 */
function track({ locate, pitch }, cells, joined, kind) {
  const d = cells.slice(1).map((cell, index) => {
    const [from, to] = [locate(cells[index]), locate(cell)];
    return from && to && joined(cells[index], cell) ? `M${from}L${to}` : '';
  }).join('');
  const dashes = kind === 'contact' && `${0.05 * pitch} ${0.2 * pitch}`;
  return svg('g', { class: kind, fill: 'none', 'stroke-linecap': 'round', 'stroke-dasharray': dashes },
    svg('path', { d, stroke: '#14171c', 'stroke-width': 0.16 * pitch }),
    svg('path', { d, stroke: '#ffffff', 'stroke-width': 0.09 * pitch }));
}

/**
 * The stones of a chain are numbered, so that it can be followed from slice to slice.
 * @param {Surface} surface
 * @param {number[]} cells
 */
function chainNumbers({ locate, pitch }, cells) {
  return cells.map((cell, index) => {
    const centre = locate(cell);
    const disc = { r: 0.23 * pitch, fill: '#ffffff', stroke: '#14171c', 'stroke-width': 0.035 * pitch };
    return centre && svg('g', {}, svg('circle', { cx: centre[0], cy: centre[1], ...disc }),
      caption(String(index + 1), centre, 0.3 * pitch, { fill: '#14171c', 'font-weight': 700 }));
  });
}

/**
 * @param {Surface} surface
 * @param {number} cell
 * @param {number[]} players Those who would win there.
 */
function threat({ theme, locate, pitch }, cell, players) {
  const centre = locate(cell);
  const radius = pitch * (players.length > 1 ? 0.15 : 0.22);
  return centre && svg('g', { class: 'threat' }, ...players.map((player, index) => (
    theme.symbol(player, [centre[0] + (2 * index + 1 - players.length) * 1.2 * radius, centre[1]], radius,
      { fill: theme.palette.ground, stroke: theme.colour(player), 'stroke-width': 0.085 * pitch }))));
}

/**
 * @param {Surface} surface
 * @param {import('./scene.js').CellScene} scene
 * @param {(from: number, to: number) => boolean} joined Whether a line may run between two cells.
 */
export function sceneMarks(surface, scene, joined) {
  const { ink, accent } = surface.theme.palette;
  return [
    ...scene.recent.map((cell, age) => (
      ring(surface, cell, { radius: 0.43, width: age ? 0.04 : 0.08, colour: ink, kind: 'recent' }))),
    ...[...scene.threats].map(([cell, players]) => threat(surface, cell, players)),
    ...scene.contacts.map((pair) => track(surface, pair, () => true, 'contact')),
    ...scene.chains.map(({ cells }) => track(surface, cells, joined, 'chain')),
    ...scene.chains.flatMap(({ cells }) => (scene.numbersChains ? chainNumbers(surface, cells) : [])),
    ...scene.advised.map((cell) => ring(surface, cell, {
      radius: 0.5, width: 0.1, colour: accent, kind: 'advised', dashed: true,
    })),
  ];
}

/**
 * @param {Surface} surface
 * @param {import('./scene.js').Pointer} pointer
 */
export function pointerMarks(surface, { cell, player }) {
  const { theme, locate, pitch } = surface;
  const centre = locate(cell);
  const colour = theme.palette.accent;
  return [
    centre && player > 0 && svg('g', { opacity: 0.75 },
      svg('circle', { cx: centre[0], cy: centre[1], r: 0.4 * pitch, fill: theme.colour(player) }),
      theme.symbol(player, centre, 0.16 * pitch, { fill: theme.inkOn(player) })),
    ring(surface, cell, { radius: 0.47, width: 0.11, colour, kind: 'pointed' }),
  ];
}

/**
 * A cell's name, on a plate above it.
 * @param {import('./theme.js').Theme} theme
 * @param {string} name
 * @param {Point} foot
 * @param {number} size
 */
export function nameTag({ palette }, name, [x, y], size) {
  const width = size * (0.6 * name.length + 0.8);
  return svg('g', { class: 'name' },
    svg('rect', { x: x - width / 2, y: y - 1.6 * size, width, height: 1.5 * size, rx: 0.35 * size, fill: palette.ink }),
    caption(name, [x, y - 0.85 * size], size, { fill: palette.ground, 'font-weight': 600 }));
}
