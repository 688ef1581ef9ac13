// What a push may and may not do to something that the person is in the middle of using.

export const isTyped = (node) => node.matches("textarea, input:not([type])");

const KEPT = ["aria-invalid", "autofocus"];

// htmx goes back to an `autofocus` field after every swap, so it is spent once the field is left.
document.addEventListener("focusout", ({ target }) => target.removeAttribute("autofocus"));

htmx.registerExtension("gentle-morph", {
  htmx_before_morph_attr(element, { attrName }) {
    return !(KEPT.includes(attrName) || (attrName === "open" && element.matches("details")));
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
