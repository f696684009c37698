//! The answer to any of the four questions.

use gridway::{FlowField, Workspace};
use gridway_formats::internal::Feature;
use gridway_render::{Caption, PictureFormat, Scene};
use serde::Serialize;

use crate::connect::ConnectReport;
use crate::diagnostic::{Result, Vocabulary};
use crate::escape::EscapeReport;
use crate::field::FieldReport;
use crate::host::{Host, Stage};
use crate::map::LoadedMap;
use crate::route::RouteReport;

/// The answer to one of the four questions, as plain data. It serializes as the JSON that the manual describes.
#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
pub enum Report<'a> {
    /// Of `route`.
    Route(RouteReport),
    /// Of `escape`.
    Escape(EscapeReport<'a>),
    /// Of `connect`.
    Connect(ConnectReport),
    /// Of `field`.
    Field(FieldReport<'a>),
}

impl Report<'_> {
    /// Whether there is a way; in an escape, for everyone.
    pub fn found(&self) -> bool {
        match self {
            Self::Route(report) => report.route.is_some(),
            Self::Escape(report) => report.found(),
            Self::Connect(report) => report.network.is_some(),
            Self::Field(_) => true,
        }
    }

    /// The answer in sentences, one to a line.
    pub fn words(&self, vocabulary: &impl Vocabulary) -> Vec<String> {
        match self {
            Self::Route(report) => report.words(),
            Self::Escape(report) => report.words(vocabulary),
            Self::Connect(report) => report.words(),
            Self::Field(report) => report.words(),
        }
    }

    /// The ways and the cells that the answer picks out, for a GIS or a spreadsheet.
    pub(crate) fn features(&self) -> Vec<Feature<'_>> {
        match self {
            Self::Route(report) => report.features(),
            Self::Escape(report) => report.features(),
            Self::Connect(report) => report.features(),
            Self::Field(_) => Vec::new(),
        }
    }

    /// What there is to draw.
    pub fn scene<'s>(&'s self, map: &'s LoadedMap<'s>) -> Scene<'s> {
        match self {
            Self::Route(report) => report.scene(map),
            Self::Escape(report) => report.scene(map),
            Self::Connect(report) => report.scene(map),
            Self::Field(report) => report.scene(map),
        }
    }

    fn caption(&self, map: &LoadedMap<'_>) -> Caption {
        match self {
            Self::Route(report) => report.caption(map),
            Self::Escape(report) => report.caption(map),
            Self::Connect(report) => report.caption(map),
            Self::Field(report) => report.caption(map),
        }
    }

    /// The way from every cell, which a page shows on a click.
    fn flow_field(&self, map: &LoadedMap<'_>, workspace: &mut Workspace) -> Result<FlowField, gridway::Error> {
        match self {
            Self::Route(report) => report.flow_field(map, workspace),
            Self::Escape(report) => report.flow_field(map, workspace),
            Self::Connect(report) => report.flow_field(map, workspace),
            Self::Field(report) => report.flow_field(map, workspace),
        }
    }

    /// The bytes of a picture of this answer on the map that it was found on.
    ///
    /// # Errors
    /// If the search for a page's ways is cancelled, or the question no longer fits the map.
    pub fn picture(&self, map: &LoadedMap<'_>, format: PictureFormat, host: &impl Host) -> Result<Vec<u8>> {
        let flow_field = || host.search(|workspace| self.flow_field(map, workspace));
        let picture = host.during(Stage::Drawing, || format.draw(&self.scene(map), &self.caption(map), flow_field));
        picture.map_err(|error| map.provenance.diagnose(error))
    }
}
