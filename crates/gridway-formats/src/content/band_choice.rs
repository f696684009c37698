//! Which band of a file is read.

use std::ops::Range;

use crate::base::fault::Result;
use crate::base::message::Mention;
use crate::base::notes::Notes;
use crate::fault;

/// The band that the user has named, from 1.
#[derive(Clone, Copy)]
pub(crate) enum BandChoice {
    /// For this file, as in `FILE#2`.
    OfThisFile(usize),
    /// For all files, so one that has a single band is read whatever the number is.
    OfAllFiles(usize),
    Unnamed,
    /// None, since each band is a floor.
    Every,
}

impl BandChoice {
    pub fn new(of_this_file: Option<usize>, of_all_files: Option<usize>) -> Self {
        match (of_this_file, of_all_files) {
            (Some(band), _) => Self::OfThisFile(band),
            (None, Some(band)) => Self::OfAllFiles(band),
            (None, None) => Self::Unnamed,
        }
    }

    /// The band's index, from 0, in a file with so many.
    pub fn index(self, bands: usize) -> Result<usize> {
        match self {
            Self::OfThisFile(band) | Self::OfAllFiles(band) if (1..=bands).contains(&band) => Ok(band - 1),
            Self::OfAllFiles(1..) | Self::Unnamed | Self::Every if bands == 1 => Ok(0),
            Self::OfThisFile(band) if bands == 1 => Err(fault!("there is no band {band}; the file has only band 1")),
            Self::OfThisFile(band) => {
                Err(fault!("there is no band {band}; the file has {bands} bands, counted from 1"))
            }
            Self::OfAllFiles(band) => Err(fault!("there is no band {band}; ")
                .mention(Mention::of("band"))
                .text(format_args!(" takes 1 to {bands} here"))),
            Self::Unnamed | Self::Every => Err(fault!("the file has {bands} bands; pick one with ")
                .mention(Mention::of("band"))
                .text(format_args!(", from 1 to {bands}, or with #1 behind the name of the file"))),
        }
    }

    /// The indices of all bands that are read.
    pub fn indices(self, bands: usize) -> Result<Range<usize>> {
        match self {
            Self::Every if bands > 0 => Ok(0..bands),
            _ => self.index(bands).map(|index| index..index + 1),
        }
    }

    /// The index in a file that has one band of values and then an alpha band, which is read only by its number.
    pub fn index_beside_alpha(self, notes: &mut Notes) -> Result<usize> {
        match self {
            Self::OfThisFile(_) => self.index(2),
            Self::OfAllFiles(2) => {
                notes.warn("band 2 is its alpha band, and was read; for its values, write #1 behind its name");
                Ok(1)
            }
            Self::OfAllFiles(_) | Self::Unnamed | Self::Every => self.index(1),
        }
    }
}
