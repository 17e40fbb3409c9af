// Keeps the page round the canvas in step with the app.

const root = document.documentElement;
const canvas = document.querySelector("canvas");

const SHOW = {
  screen: (name) => (root.dataset.screen = name),
  title: (title) => (document.title = canvas.ariaLabel = title),
  color: (color) => (document.querySelector("meta[name=theme-color]").content = color),
  isOverControl: (isOver) => (canvas.style.cursor = isOver ? "pointer" : ""),
  language: showLanguage,
};

let shown = {};

export function showPageState(state) {
  for (const [name, show] of Object.entries(SHOW)) {
    if (state[name] !== shown[name]) show(state[name]);
  }
  shown = state;
}

function showLanguage(language) {
  root.lang = language;
  try {
    // The loading screen shows before the settings can be read, and looks here.
    localStorage.setItem("gridcade.language", language);
  } catch {
    // Then it follows the browser's language.
  }
}
