// What outlasts a reload. A browser may refuse to keep it, and the page then works without.

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} name
 * @returns {unknown}
 */
export function recall(place, name) {
  try {
    return JSON.parse(window[place].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} name
 * @param {unknown} value
 */
export function remember(place, name, value) {
  try {
    window[place].setItem(name, JSON.stringify(value));
    return true;
  } catch {
    // An older value must not pass for this one.
    if (recall(place, name) !== null) window[place].removeItem(name);
    return false;
  }
}
