// Tells pointing, tapping, dragging and pinching apart, for a mouse and for fingers.

/**
 * @typedef {object} Gestures
 * @property {(x: number, y: number) => void} hover
 * @property {() => void} leave
 * @property {(x: number, y: number, byTouch: boolean) => void} tap
 * @property {(dx: number, dy: number) => void} [drag]
 * @property {(factor: number) => void} [zoom]
 */

/** Pixels that a pointer may slip during a tap. */
const TAP_SLIP = 7;

/**
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function watchGestures(element, { hover, leave, tap, drag, zoom }) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let dragged = false;

  element.addEventListener('pointerdown', (event) => {
    const onScrollBar = event.target === element && event.offsetX >= element.clientWidth;
    if (event.button === 0 && !onScrollBar) {
      dragged = pressed.size > 0;
      pressed.set(event.pointerId, [event.clientX, event.clientY]);
      element.setPointerCapture(event.pointerId);
    }
  });
  element.addEventListener('pointermove', ({ pointerId, pointerType, clientX: x, clientY: y }) => {
    const from = pressed.get(pointerId);
    if (!from) {
      if (pointerType === 'mouse') {
        hover(x, y);
      }
      return;
    }
    dragged = dragged || Math.hypot(x - from[0], y - from[1]) > TAP_SLIP;
    const other = [...pressed.values()].find((point) => point !== from);
    if (dragged) {
      pressed.set(pointerId, [x, y]);
    }
    if (other && zoom) {
      zoom(Math.hypot(x - other[0], y - other[1]) / (Math.hypot(from[0] - other[0], from[1] - other[1]) || 1));
    } else if (dragged && drag) {
      drag(x - from[0], y - from[1]);
    }
  });
  element.addEventListener('pointerup', (event) => {
    const from = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (from && !dragged) {
      tap(from[0], from[1], event.pointerType !== 'mouse');
    }
  });
  element.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId));
  element.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && leave());
  // A click must not take the arrow keys away from the list of moves.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  if (zoom) {
    element.addEventListener('wheel', (event) => {
      event.preventDefault();
      zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.03 : 0.001)));
    }, { passive: false });
  }
}
