// The replay of an escape.

/** A translucent red, as the little-endian bytes of a pixel. */
const HAZARD_PIXEL = 0xa01e3ce0;
const FRAME_MILLISECONDS = 40;
/** The frames until the last person is out, and the most for the rest. */
const FRAMES = 200;
const LEAST_SLIDER_STEPS = 100;
/** Some raster formats write a huge number for infinity. */
const NEVER = 1e30;

const slider = byId("time");
let timer = null;

/** Where each person who gets out is at a time, which may be between two cells. */
function peopleAt(time) {
  const elapsed = time - escape.depart;
  return escape.people.map(({ times }, person) => {
    const step = Math.max(0, times.findLastIndex((reached) => reached <= elapsed));
    const from = ways[person][step];
    const to = ways[person][step + 1] ?? from;
    // There is no share of a step past the end of the way.
    const share = clamp((elapsed - times[step]) / (times[step + 1] - times[step]) || 0, 0, 1);
    return from.map((value, axis) => value + (to[axis] - value) * share);
  });
}

/** Colours the blocks that the hazard has reached by a time, and returns their number. */
function paintHazard(time) {
  const picture = new ImageData(blockCols, blockRows);
  const pixels = new Uint32Array(picture.data.buffer);
  let reached = 0;
  values.arrival.forEach((arrival, block) => {
    if (arrival <= time) {
      pixels[block] = HAZARD_PIXEL;
      reached += 1;
    }
  });
  hazard.getContext("2d").putImageData(picture, 0, 0);
  return reached;
}

function showTime() {
  const time = slider.valueAsNumber;
  // The hazard's times are stored as 32-bit floats.
  const rounded = Math.fround(time);
  const out = escape.people.filter((person) => escape.depart + person.time <= time).length;
  const words = timeText(rounded) + (ways.length ? `, ${out} out` : "");
  state.people = peopleAt(time);
  slider.ariaValueText = words;
  const clock = byId("clock");
  clock.textContent = words;
  clock.dataset.reached = paintHazard(rounded);
  clock.dataset.people = JSON.stringify(state.people);
  redraw();
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function play() {
  const first = Number(slider.min);
  const last = Number(slider.max);
  const longestWalk = escape.people.reduce((longest, person) => Math.max(longest, person.time), 0);
  const allOut = escape.depart + (longestWalk || last - first);
  let time = slider.valueAsNumber >= last ? first : slider.valueAsNumber;
  const advance = () => {
    // People may be out long before the hazard ends, so the rest plays faster.
    time += ((time < allOut ? allOut : last) - first) / FRAMES;
    slider.value = time;
    showTime();
    if (time >= last) pause();
  };
  timer = setInterval(advance, FRAME_MILLISECONDS);
  byId("play").textContent = "Pause";
}

function playOrPause() {
  if (timer === null) play();
  else pause();
}

/** Gives the slider round steps that cover the departure, the hazard's times and everyone's way out. */
function setUpSlider() {
  const arrivals = values.arrival.filter((time) => Math.abs(time) < NEVER);
  const times = [...arrivals, ...escape.people.map((person) => escape.depart + person.time)];
  const first = Math.min(0, escape.depart);
  // The slider needs some length, even if nothing happens.
  const last = times.reduce((a, b) => Math.max(a, b), Math.max(escape.depart, first + 1e-6));
  const step = 10 ** Math.floor(Math.log10((last - first) / LEAST_SLIDER_STEPS));
  const multiple = (count) => Number((count * step).toPrecision(12));
  slider.min = multiple(Math.floor(first / step));
  slider.max = multiple(Math.ceil(last / step));
  slider.step = step;
  slider.value = escape.depart;
}

function setUpReplay() {
  setUpSlider();
  slider.oninput = () => {
    pause();
    showTime();
  };
  byId("play").onclick = playOrPause;
  showTime();
}
