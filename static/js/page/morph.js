// What a push may and may not do to something that the person is in the middle of using.

export const isTyped = (node) => node.matches("textarea, input:not([type])");

const KEPT = ["aria-invalid", "autofocus"];

// htmx goes back to an `autofocus` field after every swap, so it is spent once the field is left.
document.addEventListener("focusout", ({ target }) => target.removeAttribute("autofocus"));

const SWAPS = {
  // Brings the attributes that changed, and leaves the rest of the element alone.
  outerTag(element, { attributes }) {
    for (const { name, value } of attributes) element.setAttribute(name, value);
  },

  // Shuffles an element and those that follow it. Each number is a place in the old order.
  outerOrder(first, { dataset }) {
    const siblings = [...first.parentNode.children];
    const shuffled = dataset.order.split(" ").map((place) => siblings[siblings.indexOf(first) + Number(place)]);
    const [focused, mark] = [document.activeElement, new Text()];
    first.before(mark);
    mark.replaceWith(...shuffled);
    if (shuffled.some((each) => each.contains(focused))) focused.focus({ preventScroll: true });
  },
};

htmx.registerExtension("gentle-morph", {
  htmx_before_morph_attr(element, { attrName }) {
    return !(KEPT.includes(attrName) || (attrName === "open" && element.matches("details")));
  },

  handle_swap(style, element, fragment) {
    SWAPS[style]?.(element, fragment.firstElementChild);
    return style in SWAPS;
  },

  htmx_before_morph_node(element, { newNode }) {
    // One drawer serves every scene: what was typed for one must not stay for the next.
    if (element.matches("[data-live]") && element.elements.command.value !== newNode.elements?.command?.value) element.reset();
    if (isTyped(element)) {
      const draft = element.value !== element.defaultValue && element.value !== newNode.defaultValue;
      if (draft && element.closest("[data-live]")) {
        if (element.defaultValue !== newNode.defaultValue) element.defaultValue = newNode.defaultValue;
        return false;
      }
      if (!draft && element.value !== newNode.defaultValue) element.value = newNode.defaultValue;
    }
    // Once touched, these stop following their attributes, and have to be told.
    for (const [now, byDefault] of [["checked", "defaultChecked"], ["selected", "defaultSelected"]]) {
      if (byDefault in element && element[byDefault] !== newNode[byDefault]) element[now] = newNode[byDefault];
    }
    return true;
  },
});
