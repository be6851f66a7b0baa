// Elements are made here and never parsed from text, so a name or a comment stays text.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.textContent = '';
  children.forEach((child) => child && parent.append(child));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = html('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', action);
  return element;
}

/**
 * @param {string} label
 * @param {[string | number, string][]} choices Values, and what they are called.
 * @param {string | number} chosen
 * @param {(value: string) => unknown} change
 */
export function menu(label, choices, chosen, change) {
  const options = choices.map(([value, text]) => (
    html('option', { value, selected: value === chosen }, text)));
  const element = html('select', { 'aria-label': label }, ...options);
  element.addEventListener('change', () => change(element.value));
  return element;
}

/**
 * @param {string} label
 * @param {{min: number, max: number, step: number, value: number}} range
 * @param {(value: number) => unknown} change
 */
export function slider(label, range, change) {
  const input = html('input', { type: 'range', 'aria-label': label, ...range });
  input.addEventListener('input', () => change(Number(input.value)));
  return html('label', { class: 'slider' }, html('span', {}, label), input);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function checkbox(label, checked, change) {
  const input = html('input', { type: 'checkbox', checked });
  input.addEventListener('change', () => change(input.checked));
  return html('label', { class: 'check' }, input, label);
}

/**
 * A picture in strokes, on a grid of 24.
 * @param {string} path
 */
export function icon(path) {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: path }));
}

/** @param {string} text A remark that goes away by itself. */
export function toast(text) {
  const element = html('div', { class: 'toast', role: 'alert' }, text);
  document.querySelectorAll('.toast').forEach((old) => old.remove());
  document.body.append(element);
  setTimeout(() => element.remove(), 3000 + 40 * text.length);
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {string} text */
export function copyText(text) {
  // The Clipboard API is missing from pages that come over plain HTTP from another machine.
  const field = html('textarea', { class: 'unseen', readonly: true }, text);
  document.body.append(field);
  field.select();
  toast(document.execCommand('copy') ? `Copied: ${text}` : text);
  field.remove();
}

/**
 * Calls back for keys that are not being typed into a field. True says that the key was used.
 * @param {(key: string) => boolean} handle
 */
export function onKey(handle) {
  document.addEventListener('keydown', (event) => {
    const field = 'select, [type=range], [type=radio], [type=text]:not(:placeholder-shown)';
    const typing = event.target instanceof Element && event.target.matches(field);
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (!typing && !chord && !event.defaultPrevented && handle(event.key)) {
      event.preventDefault();
    }
  });
}

/**
 * @param {number} count
 * @returns {number[]} 0, 1, ... count - 1.
 */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * "a, b or c"
 * @param {string[]} items
 * @param {string} conjunction
 */
export function listed(items, conjunction) {
  const head = items.slice(0, -1).join(', ');
  return head ? `${head} ${conjunction} ${items[items.length - 1]}` : items.join('');
}
