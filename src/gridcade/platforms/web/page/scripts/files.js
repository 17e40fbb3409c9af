// Files that come in by the chooser or a drop, and go out as downloads. They cross as Base64.

const chooser = document.querySelector("#file-chooser");
const KEEP_DOWNLOAD_MS = 60_000;

export function listenForFiles(maxBytes, onFile) {
  function read(file) {
    if (!file) return;
    const reader = new FileReader();
    // A folder cannot be read; it goes on as an empty file, which the app turns down by name.
    reader.onloadend = () => onFile(file.name, reader.result?.split(",")[1] ?? "");
    // One byte too many is enough for the app to see that a file is too large.
    reader.readAsDataURL(file.slice(0, maxBytes + 1));
  }

  chooser.addEventListener("change", () => read(chooser.files[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  });
}

export function chooseFile() {
  // Or choosing the same file again would be no change.
  chooser.value = "";
  chooser.click();
}

export function download(name, contentBase64) {
  const bytes = Uint8Array.from(atob(contentBase64), (char) => char.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
