// Dice on wood, synthesised: each bounce is a click of filtered noise, quicker and softer than the last.

const MOST_HEARD = 5;
const BOUNCES = 5;
const CLICK_SECONDS = 0.04;
const STALE_MS = 500;
const audio = new AudioContext();
const click = audio.createBuffer(1, audio.sampleRate * CLICK_SECONDS, audio.sampleRate);
click.getChannelData(0).forEach((_, at, samples) => {
  samples[at] = (2 * Math.random() - 1) * (1 - at / samples.length) ** 5;
});

function bounce(when, loudness, frequency) {
  const source = new AudioBufferSourceNode(audio, { buffer: click });
  const wood = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 4 });
  source.connect(wood).connect(new GainNode(audio, { gain: loudness })).connect(audio.destination);
  source.start(when);
}

export async function clatter(dice) {
  // Sounds asked of a page that may not play yet would all come out at its first tap.
  const asked = performance.now();
  await audio.resume();
  if (performance.now() - asked > STALE_MS) return;
  for (let die = 0; die < Math.min(dice, MOST_HEARD); die++) {
    let when = audio.currentTime + 0.08 * Math.random();
    for (let count = 0; count < BOUNCES; count++) {
      bounce(when, 1.6 * 0.62 ** count, 1500 + 1600 * Math.random());
      when += (0.13 + 0.06 * Math.random()) * 0.72 ** count;
    }
  }
}

// A browser lets a page make a sound only once it has been touched.
for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, () => audio.resume());
