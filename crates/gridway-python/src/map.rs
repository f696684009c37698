//! A map of the engine from the package's description of it: borrowed for one call, or copied and kept.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use gridway::{Charge, Corners, Grid, Map, Moves, Places, Rules, Terrain, Walk, Workspace};
use pyo3::prelude::*;

use crate::convert::{Floats, Pair, Spots, choice, engine};

/// The package's `Ground`.
#[derive(FromPyObject)]
pub struct Ground<'py> {
    values: Floats<'py>,
    walk: Option<String>,
    moves: String,
    corners: String,
    charge: String,
    diagonal: Option<f64>,
    sizes: Vec<(f64, f64)>,
    friction: Option<Floats<'py>>,
    slowdown: Option<Floats<'py>>,
    layers: Vec<(String, Floats<'py>)>,
    radius: f64,
    near: Option<f64>,
    doors: Spots<'py>,
    hazard: Spots<'py>,
    fire: Spots<'py>,
}

impl<'py> Ground<'py> {
    fn rules(&self) -> PyResult<Rules> {
        let corners = [("forbid", Corners::Forbid), ("cut", Corners::Cut), ("squeeze", Corners::Squeeze)];
        let rules = Rules::new()
            .moves(choice("moves", &self.moves, &[("4", Moves::Four), ("8", Moves::Eight)])?)
            .charge(choice("charge", &self.charge, &[("enter", Charge::Enter), ("mean", Charge::Mean)])?)
            .corners(choice("corners", &self.corners, &corners)?);
        Ok(self.diagonal.into_iter().fold(rules, Rules::diagonal))
    }

    fn build<'s, 'a>(
        &'s self,
        py: Python<'_>,
        grid: impl Fn(&'s Floats<'py>) -> PyResult<Grid<'a>>,
    ) -> PyResult<Map<'a>> {
        let walks = [("naismith", Walk::Naismith), ("tobler", Walk::Tobler)];
        let walk = self.walk.as_ref().map(|walk| choice("walk", walk, &walks)).transpose()?;
        let (values, rules, sizes, radius, near) =
            (grid(&self.values)?, self.rules()?, &self.sizes, self.radius, self.near);
        let (friction, slowdown) =
            (self.friction.as_ref().map(&grid).transpose()?, self.slowdown.as_ref().map(&grid).transpose()?);
        let layers: Vec<_> =
            self.layers.iter().map(|(name, values)| Ok((name, grid(values)?))).collect::<PyResult<_>>()?;
        let roles = [(&self.doors, Terrain::DOOR), (&self.hazard, Terrain::HAZARD), (&self.fire, Terrain::FIRE)];
        let roles: [(Places, Terrain); 3] = roles.map(|(spots, role)| (spots.places(), role));
        let build = move || {
            let mut map =
                if let Some(walk) = walk { Map::from_heights(values, walk) } else { Map::from_costs(values) }?;
            map = match sizes[..] {
                [(width, height)] => map.with_cell_size(width, height),
                _ => map.with_cell_sizes_by_row(sizes.iter().copied()),
            }?;
            map = friction.into_iter().try_fold(map.with_rules(rules)?, Map::with_friction)?;
            map = slowdown.into_iter().try_fold(map, Map::with_slowdown)?;
            map = layers.into_iter().try_fold(map, |map, (name, values)| map.with_layer(name, values))?;
            for (places, role) in roles {
                for cell in places.cells() {
                    map.set(cell, map.get(cell).map_or(role, |terrain| terrain.with_role(role)))?;
                }
            }
            near.into_iter().try_fold(map.with_radius(radius)?, Map::with_near)
        };
        py.detach(build).map_err(engine)
    }
}

/// A map that owns its values, with the buffers of its queries.
#[pyclass(frozen, module = "gridway._native")]
pub struct Prepared {
    map: RwLock<Map<'static>>,
    workspaces: Mutex<Vec<Workspace>>,
}

#[pymethods]
impl Prepared {
    #[new]
    fn new(py: Python<'_>, ground: Ground<'_>) -> PyResult<Self> {
        Ok(Self { map: RwLock::new(ground.build(py, Floats::copied)?), workspaces: Mutex::default() })
    }

    fn prepare(&self, py: Python<'_>) {
        py.detach(|| self.map.read().unwrap_or_else(PoisonError::into_inner).prepare());
    }

    fn set(&self, py: Python<'_>, cell: Pair, cost: f64, roles: [bool; 3]) -> PyResult<()> {
        let roles = [Terrain::DOOR, Terrain::HAZARD, Terrain::FIRE].into_iter().zip(roles).filter(|role| role.1);
        let terrain = roles.fold(Terrain::FLOOR.with_cost(cost), |terrain, (role, _)| terrain.with_role(role));
        py.detach(|| self.map.write().unwrap_or_else(PoisonError::into_inner).set(cell, terrain)).map_err(engine)
    }
}

pub enum AnyMap<'py> {
    Kept(Bound<'py, Prepared>),
    Lent(Box<Ground<'py>>),
}

impl<'py> FromPyObject<'_, 'py> for AnyMap<'py> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(match object.cast::<Prepared>() {
            Ok(prepared) => Self::Kept(prepared.to_owned()),
            Err(_) => Self::Lent(Box::new(object.extract()?)),
        })
    }
}

impl AnyMap<'_> {
    /// Runs `work` without the GIL. A signal handler that raises, as that of Ctrl-C does, cancels it.
    pub fn ask<T: Send>(
        &self,
        py: Python<'_>,
        threads: usize,
        work: impl FnOnce(&Map<'_>, &mut Workspace) -> Result<T, gridway::Error> + Send,
    ) -> PyResult<T> {
        let raised = Arc::new(Mutex::new(None));
        let steer = |workspace: Workspace| workspace.threads(threads).on_progress(signal_check(Arc::clone(&raised)));
        let result = match self {
            Self::Lent(ground) => {
                let (map, mut workspace) = (ground.build(py, Floats::borrowed)?, steer(Workspace::new()));
                py.detach(move || work(&map, &mut workspace))
            }
            Self::Kept(prepared) => {
                let prepared = prepared.get();
                let pool = || prepared.workspaces.lock().unwrap_or_else(PoisonError::into_inner);
                let mut workspace = steer(pool().pop().unwrap_or_default());
                let result =
                    py.detach(|| work(&prepared.map.read().unwrap_or_else(PoisonError::into_inner), &mut workspace));
                pool().push(workspace);
                result
            }
        };
        let raised = raised.lock().unwrap_or_else(PoisonError::into_inner).take();
        raised.map_or_else(|| result.map_err(engine), Err)
    }
}

/// Taking the GIL can wait for other threads, so it is done seldom, and only on the thread that asked.
fn signal_check(raised: Arc<Mutex<Option<PyErr>>>) -> impl Fn(f64) -> ControlFlow<()> + Send + Sync {
    let (caller, last) = (std::thread::current().id(), Mutex::new(Instant::now()));
    move |_| {
        if std::thread::current().id() == caller {
            let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
            if last.elapsed() > Duration::from_millis(50) {
                *last = Instant::now();
                #[allow(clippy::redundant_closure_for_method_calls, reason = "the method is tied to one lifetime")]
                if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                    *raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                    return ControlFlow::Break(());
                }
            }
        }
        ControlFlow::Continue(())
    }
}
