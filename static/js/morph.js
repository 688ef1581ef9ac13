// What a push may and may not do to something that the person is in the middle of using.

export const isTyped = (node) => node.matches("textarea, input:not([type])");

const KEPT = ["aria-invalid", "autofocus"];

// htmx goes back to an `autofocus` field after every swap, so it is spent once the field is left.
document.addEventListener("focusout", ({ target }) => target.removeAttribute("autofocus"));

const follows = (element, name) => !(KEPT.includes(name) || (name === "open" && element.matches("details")));

htmx.registerExtension("gentle-morph", {
  htmx_before_morph_attr: (element, { attrName }) => follows(element, attrName),

  // "outerTag" brings an element's attributes, and leaves what is inside it alone.
  handle_swap(style, element, { firstElementChild: tag }) {
    if (style !== "outerTag") return false;
    for (const name of new Set([...element.getAttributeNames(), ...tag.getAttributeNames()])) {
      const value = tag.getAttribute(name);
      if (value === element.getAttribute(name) || !follows(element, name)) continue;
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    return true;
  },

  htmx_before_morph_node(element, { newNode }) {
    if (isTyped(element)) {
      const draft = element.value !== element.defaultValue && element.value !== newNode.defaultValue;
      if (draft && element.closest("[data-live]")) return false;
      if (!draft && element.value !== newNode.defaultValue) element.value = newNode.defaultValue;
    }
    // Once touched, these stop following their attributes, and have to be told.
    for (const [now, byDefault] of [["checked", "defaultChecked"], ["selected", "defaultSelected"]]) {
      if (byDefault in element && element[byDefault] !== newNode[byDefault]) element[now] = newNode[byDefault];
    }
    return true;
  },
});
