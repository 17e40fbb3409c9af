// A worker that turns a sound's notes into samples, as ui/sound.py describes.

const ATTACK_MS = 5;
const NOISE_LEVELS = Array.from({ length: 1024 }, () => 2 * Math.random() - 1);

// Each takes the number of cycles so far. The square is rounded, which keeps it soft.
const WAVES = {
  sine: (cycles) => Math.sin(cycles * 2 * Math.PI),
  triangle: (cycles) => 1 - 4 * Math.abs(((cycles + 0.25) % 1) - 0.5),
  square: (cycles) => Math.tanh(4 * Math.sin(cycles * 2 * Math.PI)),
  noise: (cycles) => NOISE_LEVELS[Math.floor(cycles) % NOISE_LEVELS.length],
};

onmessage = ({ data: { notes, pace, sampleRate }, ports: [reply] }) => {
  const paced = notes.map((note) => readNote(note, 100 / pace));
  const samples = synthesise(paced, sampleRate);
  reply.postMessage(samples, [samples.buffer]);
};

function readNote([start_ms, length_ms, hz, volume, wave, end_hz, is_held], stretch) {
  [start_ms, length_ms] = [start_ms * stretch, length_ms * stretch];
  return { start_ms, length_ms, hz, volume, wave, end_hz, is_held };
}

function synthesise(notes, sampleRate) {
  const lengthMs = Math.max(...notes.map((note) => note.start_ms + note.length_ms));
  const mixed = new Float32Array(Math.max(1, countSamples(lengthMs, sampleRate)));
  for (const note of notes) addNote(mixed, note, sampleRate);
  const peak = mixed.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
  return peak > 1 ? mixed.map((level) => level / peak) : mixed;
}

function addNote(mixed, note, sampleRate) {
  const first = countSamples(note.start_ms, sampleRate);
  const count = countSamples(note.length_ms, sampleRate);
  const attack = countSamples(ATTACK_MS, sampleRate);
  const wave = WAVES[note.wave];
  const pace = note.hz / sampleRate;
  const bend = ((note.end_hz || note.hz) - note.hz) / sampleRate / count / 2;
  for (let index = 0; index < count; index++) {
    const left = count - index;
    const fade = note.is_held ? Math.min(1, left / attack) : (left / count) ** 2;
    const level = note.volume * fade * Math.min(1, index / attack);
    mixed[first + index] += level * wave(index * (pace + bend * index));
  }
}

function countSamples(lengthMs, sampleRate) {
  return Math.floor((lengthMs * sampleRate) / 1000);
}
