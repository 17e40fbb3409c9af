// The two faces of ui/drawlist.py.

const ROUNDED = "Fredoka One";
// Named outright, since a device in another language might draw Chinese with Japanese forms.
const CHINESE = '"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Noto Sans SC"';
const DEVICE = `system-ui, ${CHINESE}, sans-serif`;

const ruler = document.createElement("canvas").getContext("2d");

export async function loadFont(url, downloads) {
  // Declared bold so that it is drawn as it is, while the Chinese beside it is drawn heavy.
  const font = new FontFace(ROUNDED, await downloads.bytes(url), {
    weight: "bold",
    unicodeRange: "U+20-7E",
  });
  document.fonts.add(await font.load());
}

export function cssFont(size, face) {
  return face === "display" ? `bold ${size}px "${ROUNDED}", ${DEVICE}` : `${size}px ${DEVICE}`;
}

export function measureText(text, size, face) {
  ruler.font = cssFont(size, face);
  return ruler.measureText(text).width;
}
