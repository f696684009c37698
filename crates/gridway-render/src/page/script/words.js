// Values, cells and ways in words.

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const WORDS_FOR_INFINITY = { arrival: "never", deadline: "no hurry", field: "not reached" };

const numberText = (value) => String(Math.abs(value) < 1e6 ? Number(value.toPrecision(6)) : Math.round(value));
const cellText = ([row, col]) => `[${row}, ${col}]`;

function timeText(value) {
  if (!data.seconds) return numberText(value);
  const whole = Math.floor(Math.abs(value));
  if (whole < MINUTE) return `${numberText(value)} s`;
  const sign = value < 0 ? "-" : "";
  const minutes = Math.floor((whole % HOUR) / MINUTE);
  if (whole < HOUR) return `${sign}${minutes} min ${whole % MINUTE} s`;
  return `${sign}${Math.floor(whole / HOUR)} h ${minutes} min`;
}

function valueText(key, value) {
  if (value === Infinity) return WORDS_FOR_INFINITY[key];
  if (value === -Infinity) return "no way out";
  if (key === "height") return `${numberText(value)} m`;
  if (key === "ground") return numberText(value);
  const exact = data.seconds && Math.abs(value) >= MINUTE ? ` (${numberText(value)} s)` : "";
  const late = key === "deadline" && isTooLate(value) ? ", too late" : "";
  return timeText(value) + exact + late;
}

function blockText(block) {
  const name = cellText(middleOf(block));
  const ground = values[data.values[0].key];
  if (Number.isNaN(ground[block])) return `${name} · closed`;
  const parts = data.values.map((stored) => `${stored.name} ${valueText(stored.key, values[stored.key][block])}`);
  return [name, ...parts].join(" · ");
}

function wayText(block, way) {
  if (way.length === 0) return `There is no way from ${cellText(middleOf(block))}.`;
  const late = escape && isTooLate(values.deadline[block]) ? "Too late now. " : "";
  const length = factor === 1 ? ` over ${way.length} ${way.length === 1 ? "cell" : "cells"}` : "";
  return `${late}The way from ${cellText(way[0])} runs${length} to ${cellText(way.at(-1))}.`;
}
