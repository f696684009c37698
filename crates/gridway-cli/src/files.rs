//! The files that a command writes. Their names are checked before the search, and they appear together after it.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gridway::Workspace;
use gridway_formats::internal::{Feature, FeatureFormat, RasterFormat, Samples, Sink, Staging, identity};
use gridway_render::{Caption, PictureFormat, Scene};

use crate::load::Loaded;
use crate::progress::Stage;
use crate::signals;

/// The names that a command has promised to write, and their content so far.
#[derive(Default)]
pub struct Claims {
    inputs: Vec<PathBuf>,
    claimed: Vec<PathBuf>,
    pub staging: Staging,
}

impl Claims {
    pub fn new(inputs: &[PathBuf]) -> Self {
        Self { inputs: inputs.iter().filter_map(|input| input.canonicalize().ok()).collect(), ..Self::default() }
    }

    pub fn claim(&mut self, path: &Path) -> Result<()> {
        let file = identity(path)?;
        if self.inputs.contains(&file) {
            bail!("{}: this is an input, and is never written over; choose another name", path.display());
        }
        if self.claimed.contains(&file) {
            bail!("{}: two outputs have this name; choose another for one", path.display());
        }
        self.claimed.push(file);
        signals::clean_up_on_interrupt();
        Ok(())
    }

    pub fn picture<'p>(&mut self, path: Option<&'p Path>) -> Result<Target<'p, PictureFormat>> {
        let Some(path) = path else { return Ok(None) };
        self.claim(path)?;
        Ok(Some((path, PictureFormat::of(path).map_err(anyhow::Error::msg)?)))
    }

    pub fn write_picture(
        &mut self,
        target: Target<'_, PictureFormat>,
        scene: &Scene<'_>,
        caption: impl FnOnce() -> Caption,
        directions: impl FnOnce(&mut Workspace) -> Result<gridway::FlowField, gridway::Error>,
    ) -> Result<()> {
        let Some((path, format)) = target else { return Ok(()) };
        let bytes = Stage::during("drawing", || format.draw(scene, &caption(), || directions(&mut Workspace::new())))?;
        Ok(self.staging.write(path, &mut |out| Ok(out.write_all(&bytes)?))?)
    }
}

/// A file that was asked for, with its format.
pub type Target<'p, F> = Option<(&'p Path, F)>;

pub struct Files<'a> {
    loaded: &'a Loaded,
    pub claims: Claims,
}

impl<'a> Files<'a> {
    /// To be called once all inputs have been read.
    pub fn new(loaded: &'a Loaded) -> Self {
        Self { loaded, claims: Claims::new(&loaded.inputs.borrow()) }
    }

    pub fn raster<'p>(&mut self, path: Option<&'p Path>) -> Result<Target<'p, RasterFormat>> {
        let Some(path) = path else { return Ok(None) };
        let format = RasterFormat::of(path, &self.loaded.frame)?;
        self.claims.claim(path)?;
        for beside in format.sidecar_names(path, &self.loaded.frame) {
            self.claims.claim(&beside)?;
        }
        Ok(Some((path, format)))
    }

    pub fn features<'p>(&mut self, path: Option<&'p Path>) -> Result<Target<'p, FeatureFormat>> {
        let Some(path) = path else { return Ok(None) };
        self.claims.claim(path)?;
        Ok(Some((path, FeatureFormat::of(path, &self.loaded.frame)?)))
    }

    pub fn write_raster(&mut self, target: Target<'_, RasterFormat>, samples: Samples<'_>) -> Result<()> {
        let Some((path, format)) = target else { return Ok(()) };
        let Loaded { frame, threads, .. } = self.loaded;
        Ok(Stage::during("writing", || format.write(&mut self.claims.staging, path, samples, frame, *threads))?)
    }

    pub fn write_features<'f>(
        &mut self,
        target: Target<'_, FeatureFormat>,
        features: impl FnOnce() -> Vec<Feature<'f>>,
    ) -> Result<()> {
        let Some((path, format)) = target else { return Ok(()) };
        Ok(Stage::during("writing", || format.write(&mut self.claims.staging, path, &features(), &self.loaded.frame))?)
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.claims.staging.commit()?)
    }
}
