// Values, cells and ways in words.

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DIGITS = 6;
/** Numbers are written whole from the first of these sizes on, and with an exponent from the second. */
const WHOLE_SIZE = 1e6;
const HUGE_SIZE = 1e15;
const WORDS_FOR_INFINITY = { arrival: "never", deadline: "no hurry", field: "not reached" };

const isWrittenWhole = (value) => Math.abs(value) >= WHOLE_SIZE && Math.abs(value) < HUGE_SIZE;
const toDigits = (value) => Number(value.toPrecision(DIGITS));
const cellText = (cell) => `[${nameOf(cell).join(", ")}]`;

function numberText(value) {
  if (Math.abs(value) >= HUGE_SIZE) return toDigits(value).toExponential();
  return String(isWrittenWhole(value) ? Math.round(value) : toDigits(value));
}

/** The latest time that is written as it is, and is not after this one. */
function roundedDown(time) {
  if (isWrittenWhole(time)) return Math.floor(time);
  const nearest = toDigits(time);
  if (nearest <= time) return nearest;
  const lastPlace = 10 ** (Math.floor(Math.log10(Math.abs(time))) + 1 - DIGITS);
  return toDigits(nearest - lastPlace);
}

/** A time, rounded down so that a deadline never looks later than it is. Only seconds come with their unit. */
function timeText(time) {
  const size = Math.abs(time);
  if (!data.seconds) return numberText(roundedDown(time));
  if (size < MINUTE || size >= HUGE_SIZE) return `${numberText(roundedDown(time))} s`;
  const step = size < HOUR ? 1 : MINUTE;
  const whole = Math.abs(Math.floor(time / step) * step);
  const sign = time < 0 ? "-" : "";
  const minutes = Math.floor((whole % HOUR) / MINUTE);
  if (whole < HOUR) return `${sign}${minutes} min ${whole % MINUTE} s`;
  return `${sign}${Math.floor(whole / HOUR)} h ${minutes} min`;
}

/** A time with its unit, whatever that is. */
function timeWithUnit(time) {
  const text = timeText(time);
  if (data.seconds) return text;
  return `${text} ${text === "1" ? data.unit.replace(/s$/, "") : data.unit}`;
}

function infinityText(key) {
  if (key === "arrival" && escape.horizon !== null) return `not by ${timeText(escape.horizon)}`;
  return WORDS_FOR_INFINITY[key];
}

function valueText(key, value, now) {
  if (value === Infinity) return infinityText(key);
  if (value === -Infinity) return "no way out";
  if (key === "height") return `${numberText(value)} m`;
  if (key === "ground") return numberText(value);
  const time = storedTime(value);
  const exact = data.seconds && Math.abs(time) >= MINUTE ? ` (${numberText(roundedDown(time))} s)` : "";
  const late = key === "deadline" && time <= now ? ", too late" : "";
  return timeText(time) + exact + late;
}

function blockText(block, now) {
  const name = cellText(sampleOf(block));
  if (Number.isNaN(values[data.values[0].key][block])) return `${name} · closed`;
  const [ground, ...answer] = data.values.map(({ key, name }) => `${name} ${valueText(key, values[key][block], now)}`);
  if (escape && !data.seconds) answer[0] = `in ${data.unit}: ${answer[0]}`;
  const roles = gates.filter(({ cell }) => blockOf(cell) === block).map(({ role, number }) => `${role} ${number}`);
  return [factor > 1 ? `${name}, one cell of this square` : name, ...roles, ground, ...answer].join(" · ");
}

function courseText({ cells, course, kind, time, isSketch }) {
  const name = escape ? `${kind} way` : "way";
  const start = cellText(cells[0]);
  const end = cellText(cells.at(-1));
  if (isSketch) return `The ${name} from ${start} runs roughly like this, to near ${end}.`;
  const length = `${cells.length} ${cells.length === 1 ? "cell" : "cells"}`;
  const takes = time === undefined ? "" : ` in ${timeWithUnit(time)}`;
  const jumps = course.length > 1 ? " It is dashed where it takes stairs, a link or a seam." : "";
  return `The ${name} from ${start} runs over ${length} to ${end}${takes}.${jumps}`;
}

function deadlineText({ deadline, choke, closesEarly, isSketch }) {
  if (isSketch) {
    const closing = choke ? ` The hazard closes the exact way at ${cellText(choke.cell)}.` : "";
    return `This line is not exact, so no deadline holds for it.${closing}`;
  }
  if (deadline === Infinity) return "There is no hurry on it.";
  const begin = `It must be begun before ${timeWithUnit(deadline)}`;
  if (closesEarly) return `${begin}; only the latest way keeps the later deadline of this place.`;
  if (!choke) return `${begin}.`;
  return `${begin}, to pass ${cellText(choke.cell)} before the hazard comes at ${timeWithUnit(choke.arrival)}.`;
}

function wayText(cell, way, now) {
  if (!way && !data.hasDirections) return "This page holds only the way from the start.";
  if (!way) return `There is no way from ${cellText(sampleOf(blockOf(cell)))}.`;
  if (!escape) return courseText(way);
  const sentences = [courseText(way), deadlineText(way)];
  if (way.deadline <= now) sentences.unshift(way.closesEarly ? "Too late now for this way." : "Too late now.");
  if (way.isMissed) sentences.push(`This person leaves at ${timeWithUnit(escape.depart)}, and does not get out.`);
  return sentences.join(" ");
}
