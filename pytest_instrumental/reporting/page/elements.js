// Text reaches the page only through textContent. The one exception is in item.js.
"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const spaced = (name) => name.replaceAll("_", " ");

function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.className = className;
  return element;
}

// Its content is built when it is first opened.
function disclosure(parent, className, fill, open = false) {
  const details = add(parent, "details", "", className);
  const summary = add(details, "summary");
  details.open = open;
  if (open) fill(details);
  else details.addEventListener("toggle", () => fill(details), { once: true });
  return summary;
}
