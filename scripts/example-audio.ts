// Synthesises the example story's music and sounds. Needs `opusenc`, from opus-tools.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

const RATE = 48_000;
const TURN = 2 * Math.PI;

interface Voice {
  /** Each is a multiple of the pitch, its loudness, and the seconds that it takes to fall to a third. */
  partials: [number, number, number][];
  attack: number;
}

// prettier-ignore
const VOICES = {
  comb: { attack: 0.002, partials: [[1, 1, 0.9], [2, 0.12, 0.4], [6.27, 0.1, 0.07]] },
  felt: { attack: 0.012, partials: [[1, 1, 1.3], [2, 0.35, 0.7], [3, 0.12, 0.4], [4, 0.04, 0.25]] },
  pad: { attack: 1.6, partials: [[0.998, 0.5, 2], [1.002, 0.5, 2], [2.003, 0.15, 1.6]] },
  bell: { attack: 0.001, partials: [[0.5, 0.3, 0.9], [1, 1, 0.7], [1.19, 0.5, 0.5], [2, 0.5, 0.35], [2.74, 0.3, 0.15]] },
} satisfies Record<string, Voice>;

/** Whatever rings past the end wraps round to the start, which is what makes a loop seamless. */
function strike(track: Float32Array, { partials, attack }: Voice, note: number, at: number, loudness: number): void {
  const pitch = 440 * 2 ** ((note - 69) / 12);
  const start = Math.round(at * RATE);
  for (const [multiple, share, decay] of partials) {
    for (let sample = 0; sample < decay * 7 * RATE; sample++) {
      const time = sample / RATE;
      const envelope = Math.min(1, time / attack) * Math.exp(-time / decay);
      track[(start + sample) % track.length]! += loudness * share * envelope * Math.sin(TURN * pitch * multiple * time);
    }
  }
}

/** Each part is a voice, a loudness, and MIDI notes spread evenly over the loop, with `+` for chords and `.` for rests. */
function music(seconds: number, parts: [Voice, number, string][]): Float32Array {
  const dry = new Float32Array(seconds * RATE);
  for (const [voice, loudness, score] of parts) {
    score.split(/[\s|]+/).forEach((step, index, steps) => {
      if (step === '.') return;
      for (const note of step.split('+')) strike(dry, voice, Number(note), (index * seconds) / steps.length, loudness);
    });
  }
  const echoes = [0.071, 0.149, 0.233, 0.379, 0.557].map((delay) => Math.round(delay * RATE));
  return dry.map((value, at) =>
    echoes.reduce((sum, delay, order) => sum + (dry.at(at - delay)! * 0.25) / (order + 1), value),
  );
}

function wind(seconds: number): Float32Array {
  let seed = 1;
  const noise = new Float32Array(seconds * RATE).map(() => (seed = (seed * 48_271) % 2_147_483_647) / 2 ** 30 - 1);
  let [low, band] = [0, 0];
  const filter = (value: number, at: number): number => {
    const phase = (TURN * at) / noise.length;
    const gust = 0.55 + 0.3 * Math.sin(2 * phase) + 0.15 * Math.sin(5 * phase + 1);
    const cutoff = (TURN * (180 + 420 * gust)) / RATE;
    low += cutoff * band;
    band += cutoff * (value - low - 0.7 * band);
    return low * gust;
  };
  // A first pass leaves the filter as the end of the loop does.
  noise.forEach(filter);
  return noise.map(filter);
}

function bell(): Float32Array {
  const track = new Float32Array(7 * RATE);
  for (const at of [0, 0.45]) strike(track, VOICES.bell, 81, at, 1);
  return track;
}

function save(name: string, peak: number, track: Float32Array): void {
  const loudest = track.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const file = resolve(import.meta.dirname, `../example/assets/${name}.opus`);
  execFileSync('opusenc', ['--quiet', '--raw', '--raw-chan=1', '--bitrate=56', '--serial=1', '-', file], {
    input: Int16Array.from(track, (value) => (value / loudest) * peak * 32_767),
  });
}

const { comb, felt, pad } = VOICES;
save(
  'music/last_train',
  0.5,
  music(32, [
    [pad, 0.5, '45+52+60 41+48+57 48+55+64 43+50+59 45+52+60 41+48+57 38+53+57 40+52+59'],
    [felt, 0.5, '69 . 72 76 | . . 74 72 | 67 . . 64 | 67 . 71 . | 69 . 72 76 | . 79 77 76 | 74 . . 72 | 71 . . .'],
  ]),
);
save(
  'music/lamplight',
  0.5,
  music(20, [
    [
      felt,
      0.3,
      '41 57+60 57+60 | 45 57+60 57+60 | 46 58+62 58+62 | 48 55+64 55+64 | 50 57+65 57+65 | 46 58+62 58+62 | 43 58+62 58+62 | 48 58+64 58+64',
    ],
    [felt, 0.5, '69 . 72 | 76 . 72 | 74 . . | 72 . 67 | 69 . 77 | 74 . 70 | 67 69 70 | 67 . .'],
  ]),
);
save(
  'music/music_box',
  0.45,
  music(16, [
    [comb, 0.6, '72 74 76 | 79 81 . | 79 . 76 | 77 . 74 | 76 79 72 | 74 . 69 | 71 74 71 | 72 . .'],
    [comb, 0.3, '60 . 67 | 53 . 65 | 60 . 64 | 62 . 65 | 57 . 64 | 53 . 62 | 55 . 65 | 60 64 67'],
  ]),
);
save('music/wind', 0.2, wind(16));
save('sounds/bell', 0.5, bell());
