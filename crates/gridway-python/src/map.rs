//! The map of a call: borrowed from the user's arrays for that call, or copied and kept.

use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard};

use gridway::Workspace;
use gridway_app::{Inputs, LoadedMap, ReadOptions, Role, load_map};
use pyo3::prelude::*;

use crate::arrays::Floats;
use crate::host::{self, Interpreter, lock};
use crate::map_request::GivenMap;
use crate::places::RowCol;
use crate::wording::exception;

/// Python reads its files before it asks, so a question has no options for reading.
pub fn inputs(host: &Interpreter) -> gridway_app::Result<Inputs<'_, Interpreter>> {
    Inputs::new(host, &ReadOptions::default())
}

/// A map that owns its values, with the buffers of its searches.
#[pyclass(frozen, module = "gridway._native")]
pub struct KeptMap {
    map: RwLock<LoadedMap<'static>>,
    idle_workspaces: Mutex<Vec<Workspace>>,
}

impl KeptMap {
    fn read(&self) -> RwLockReadGuard<'_, LoadedMap<'static>> {
        self.map.read().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl KeptMap {
    #[new]
    fn new(py: Python<'_>, given: GivenMap<'_>) -> PyResult<Self> {
        let request = given.request(Floats::copied)?;
        let map = host::run(py, |host| load_map(request, &mut inputs(host)?))?;
        Ok(Self { map: RwLock::new(map), idle_workspaces: Mutex::default() })
    }

    fn prepare(&self, py: Python<'_>) {
        py.detach(|| self.read().map().prepare());
    }

    fn set(&self, py: Python<'_>, cell: RowCol, cost: f64, door: bool, hazard: bool, fire: bool) -> PyResult<()> {
        let is_given = |role: &Role| match role {
            Role::Door => door,
            Role::Hazard => hazard,
            Role::Fire => fire,
        };
        let roles: Vec<Role> = Role::ALL.into_iter().filter(is_given).collect();
        let set = || self.map.write().unwrap_or_else(PoisonError::into_inner).set(cell.into(), cost, &roles);
        py.detach(set).map_err(exception)
    }
}

/// The package's `AnyMap`.
pub enum AnyMap<'py> {
    Kept(Bound<'py, KeptMap>),
    Borrowed(Box<GivenMap<'py>>),
}

impl<'py> FromPyObject<'_, 'py> for AnyMap<'py> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(match object.cast::<KeptMap>() {
            Ok(kept) => Self::Kept(kept.to_owned()),
            Err(_) => Self::Borrowed(Box::new(object.extract()?)),
        })
    }
}

impl AnyMap<'_> {
    /// Runs `work` on the map, as [`Interpreter::run`] does.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        threads: Option<usize>,
        work: impl FnOnce(&LoadedMap<'_>, &Interpreter) -> gridway_app::Result<T> + Send,
    ) -> PyResult<T> {
        match self {
            Self::Borrowed(given) => {
                let request = given.request(Floats::borrowed)?;
                let mut host = Interpreter::new(threads, Workspace::new());
                host.run(py, |host| work(&load_map(request, &mut inputs(host)?)?, host))
            }
            Self::Kept(kept) => {
                let kept = kept.get();
                let workspace = lock(&kept.idle_workspaces).pop().unwrap_or_default();
                let mut host = Interpreter::new(threads, workspace);
                let result = host.run(py, |host| work(&kept.read(), host));
                lock(&kept.idle_workspaces).push(host.into_workspace());
                result
            }
        }
    }

    /// As [`run`](Self::run), for more work on an answer: the map has had its warnings, which are not given again.
    pub fn revisit<T: Send>(
        &self,
        py: Python<'_>,
        threads: Option<usize>,
        work: impl FnOnce(&LoadedMap<'_>, &Interpreter) -> gridway_app::Result<T> + Send,
    ) -> PyResult<T> {
        self.run(py, threads, |map, host| {
            host.forget_warnings();
            work(map, host)
        })
    }
}
