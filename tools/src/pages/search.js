const input = document.querySelector("input");
const entries = [...document.querySelectorAll(".entry")].map((element) => {
  const parts = [element.querySelector("a"), ...element.querySelectorAll(".doc")];
  return { element, text: parts.map((part) => part.textContent).join(" ").toLowerCase() };
});

function search() {
  const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const { element, text } of entries) element.hidden = !words.every((word) => text.includes(word));
  const count = entries.filter(({ element }) => !element.hidden).length;
  document.querySelector("nav").hidden = words.length > 0;
  document.querySelector("output").value = words.length > 0 ? `${count} found` : "";
}

input.value = new URLSearchParams(location.search).get("search") ?? "";
input.addEventListener("input", search);
// A link may lead to an entry that the search hides.
addEventListener("hashchange", () => {
  input.value = "";
  search();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
});
search();
