// Opening the page.

function showLayer(layer) {
  state.layer = layer;
  for (const legend of document.querySelectorAll(".legend")) legend.hidden = legend.dataset.layer !== layer;
  byId("replay").hidden = layer !== "replay";
  pause();
  redraw();
}

if (escape) {
  setUpReplay();
  byId("layers").onchange = (event) => showLayer(event.target.value);
  byId("layers").hidden = false;
}
showLayer(state.layer);

// The canvas's height changes whenever the words under it wrap, so only a new width fits the map again.
let fittedWidth = 0;
new ResizeObserver(() => {
  if (canvas.clientWidth === fittedWidth) {
    redraw();
  } else {
    fittedWidth = canvas.clientWidth;
    fit();
    document.body.dataset.ready = "true";
  }
}).observe(canvas);
