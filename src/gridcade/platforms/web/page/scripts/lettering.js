// The two faces of ui/drawlist.py.

// Named outright, since a device in another language might draw Chinese with Japanese forms.
const CHINESE = '"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Noto Sans SC"';
const DEVICE = `-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, ${CHINESE}, sans-serif`;
const FONTS = {
  body: (size) => `${size}px ${DEVICE}`,
  // style.css declares it bold, so it is drawn as it is while the Chinese beside it is heavy.
  display: (size) => `bold ${size}px "Fredoka One", ${DEVICE}`,
};

const ruler = document.createElement("canvas").getContext("2d");

/** The app remembers what it measures, so the font must come first. If it fails, play goes on. */
export function loadFont() {
  return document.fonts.load(cssFont(16, "display")).catch(() => {});
}

export function cssFont(size, face) {
  return FONTS[face](size);
}

export function measureText(text, size, face) {
  ruler.font = cssFont(size, face);
  return ruler.measureText(text).width;
}
