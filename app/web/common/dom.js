// Builds elements. A string only ever becomes a text node or an attribute's value, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element that index.html is known to hold.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`#${id} is not a ${kind.name}`);
  return element;
}

/**
 * A link if the text is a web address; any other scheme stays text.
 * @param {string} text
 * @param {string} [label]
 */
export function webLink(text, label = text) {
  return /^https?:\/\//iu.test(text) ? html("a", { href: text, rel: "noreferrer" }, label) : text;
}

/**
 * A titled landmark.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function section(title, ...children) {
  return html("section", { "aria-label": title }, html("h2", {}, title), ...children);
}

/**
 * The children that are present, with `separator` between them.
 * @param {Child[]} children
 * @param {string} separator
 */
export function joined(children, separator) {
  return children.filter(Boolean).flatMap((child, index) => (index ? [separator, child] : [child]));
}

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {(isChecked: boolean) => void} act
 */
export function checkbox(attributes, act) {
  const box = html("input", { type: "checkbox", ...attributes });
  box.addEventListener("change", () => act(box.checked));
  return box;
}

/**
 * Tells a screen reader what has changed.
 * @param {string} message
 */
export function announce(message) {
  byId("status", HTMLElement).textContent = message;
}
