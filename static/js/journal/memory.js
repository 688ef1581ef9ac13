// What this device remembers. A browser that refuses storage still remembers until the page closes.

const held = new Map();

export function recall(key, otherwise) {
  try {
    return held.get(key) ?? JSON.parse(localStorage.getItem(`tablee:${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  held.set(key, value);
  try {
    localStorage.setItem(`tablee:${key}`, JSON.stringify(value));
  } catch {}
}

// By another of this device's windows.
export function whenRemembered(key, follow) {
  addEventListener("storage", (event) => {
    if (event.key === `tablee:${key}` && event.newValue) follow(JSON.parse(event.newValue));
  });
}
