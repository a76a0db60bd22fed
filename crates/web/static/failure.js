// The plain message for when the page cannot run. It needs nothing of WebAssembly.

/** The catalogues' `fatal-` messages, by language. */
const WORDS = JSON.parse("{{fatal-words}}");

let game;

export function holdGame(sgf) {
  game = sgf;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showFailure(cause) {
  if (document.querySelector(".failure")) return;
  // Once the page has run, it has set its own language.
  const tags = game ? [document.documentElement.lang] : navigator.languages;
  const lang = tags.map((tag) => tag.split("-")[0]).find((code) => code in WORDS) ?? "en";
  const words = WORDS[lang];

  const reload = element("button", { className: "main", onclick: () => location.reload() }, words.reload);
  const buttons = element("div", { className: "buttons" }, reload);
  if (game) {
    const href = URL.createObjectURL(new Blob([game], { type: "application/x-go-sgf" }));
    buttons.prepend(element("a", { className: "button", href, download: "hoshi.sgf" }, words.save));
  }
  const message = element("p", { role: "alert" }, words[cause]);
  document.body.replaceChildren(element("main", { className: "article failure", lang }, element("h1", {}, "Hoshi"), message, buttons));
  reload.focus();
}
