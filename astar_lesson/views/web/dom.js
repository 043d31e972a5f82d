// Making elements. All text goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Change an element's text, and spare the browser a new layout if it is the same.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (!element.firstChild) element.append(text);
  else if (element.firstChild.nodeValue !== text) element.firstChild.nodeValue = text;
}

/**
 * @param {string} label
 * @param {string} title
 * @param {() => void} onclick
 */
export function button(label, title, onclick) {
  return make("button", { type: "button", textContent: label, title, ariaLabel: title, onclick });
}
