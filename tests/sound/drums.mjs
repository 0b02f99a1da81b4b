// Drum patterns made from a seed, with noise and a bass line over them, and what is true of them.

export const rate = 48000;
const turn = 2 * Math.PI;

/** A linear congruential generator, from 0 to 1. */
function generator(seed) {
  let state = Math.imul(seed, 2654435761);
  const next = () => ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 0) / 2 ** 32;
  next();
  return next;
}

/** Kick, snare and hi-hat in the sixteenths of a bar. At a `?` the seed decides. */
const styles = [
  ["x...x...x...x...", "....x.......x...", "..x...x...x...x."],
  ["x.....?.x.?.....", "....x.......x..?", "x.x.x.x.x.x.x.x."],
  ["x..?..x...x..?..", "....x..?.?..x...", "x.x?x.x?x.x?x.x?"],
  ["x.......x.......", "....x.......x...", "................"],
  ["x..x..x...?.x...", "....?...x.....?.", "xxxxxxxxxxxxxxxx"],
  ["x.?.......x?....", "....x....?..x...", "x...x...x...x..."],
];

/** Each voice gives its sample at a time since it was struck. */
function drumKit(random) {
  const between = (low, high) => low + (high - low) * random();
  const noise = () => 2 * random() - 1;
  const [low, sweep, boom] = [between(42, 65), between(40, 130), between(0.05, 0.14)];
  const [tone, rattle] = [between(160, 240), between(0.03, 0.08)];
  const [hat, ring] = [between(0.06, 0.2), between(0.01, 0.04)];
  let last = 0;
  return [
    (t) =>
      0.6 *
      Math.exp(-t / boom) *
      Math.sin(turn * (low * t + sweep * 0.03 * (1 - Math.exp(-t / 0.03)))),
    (t) => Math.exp(-t / rattle) * (0.3 * noise() + 0.2 * Math.sin(turn * tone * t)),
    (t) => (hat * Math.exp(-t / ring) * (-last + (last = noise()))) / 2,
  ];
}

/** Legato, with a new note in each bar: a sine, or with up to 12 overtones. */
function addBass(samples, random, start, barSeconds) {
  const [loudness, partials] = [0.08 + 0.17 * random(), [1, 4, 13][Math.floor(3 * random())]];
  let [phase, bar, hertz] = [0, NaN, 0];
  for (let i = 0; i < samples.length; i++) {
    const now = Math.max(0, Math.floor((i / rate - start) / barSeconds));
    if (now !== bar) [bar, hertz] = [now, 41.2 * 2 ** (Math.floor(15 * random()) / 12)];
    phase += (turn * hertz) / rate;
    for (let k = 1; k <= partials; k++) samples[i] += (loudness * Math.sin(k * phase)) / k;
  }
}

/** White or brownish, from -46 to -30 dB. */
function addNoise(samples, random) {
  const [level, kept] = [0.005 * 6.3 ** random(), random() < 0.5 ? 0 : 0.9];
  const scale = level * Math.sqrt(3 * (1 - kept ** 2));
  for (let i = 0, last = 0; i < samples.length; i++) {
    samples[i] += last = kept * last + scale * (2 * random() - 1);
  }
}

/** Mono samples; the `onsets` in seconds; the first beat is at `start`. */
export function drumPattern(seed, bpm, seconds) {
  const random = generator(seed);
  const samples = new Float32Array(seconds * rate);
  const rows = styles[seed % styles.length].map((row) =>
    [...row].map((mark) => mark === "x" || (mark === "?" && random() < 0.5)),
  );
  const [kit, start, sixteenth] = [drumKit(random), 0.3 + 0.3 * random(), 15 / bpm];
  const onsets = [0]; // where the bass begins
  for (let step = 0; start + step * sixteenth < seconds - 0.1; step++) {
    const at = start + step * sixteenth + 0.008 * (random() - 0.5);
    const voices = kit.filter((_, voice) => rows[voice][step % 16]);
    if (voices.length > 0) onsets.push(at);
    for (const voice of voices) {
      const [first, force] = [Math.round(at * rate), 0.7 + 0.3 * random()];
      const count = Math.min(rate, samples.length - first);
      for (let i = 0; i < count; i++) samples[first + i] += force * voice(i / rate);
    }
  }
  addBass(samples, random, start, 16 * sixteenth);
  addNoise(samples, random);
  const gain = 0.15 + 0.45 * random();
  return { samples: samples.map((sample) => gain * sample), onsets, start };
}

/** A found onset is right if a true one that no other has claimed is within 50 ms. */
export function fMeasure(found, truth) {
  const left = new Set(truth);
  const right = found.filter((at) => left.delete([...left].find((t) => Math.abs(t - at) <= 0.05)));
  return (2 * right.length) / (found.length + truth.length);
}

/** As a share of the true tempo, or of its half or double if that is nearer. */
export const tempoError = (found, bpm) =>
  Math.min(...[0.5, 1, 2].map((octave) => Math.abs(found / (octave * bpm) - 1)));
