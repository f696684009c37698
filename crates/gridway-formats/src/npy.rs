//! NumPy's `.npy`.

use std::io::{Read, Write};

use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::message::excerpt;
use crate::options::Options;
use crate::raster::{Data, Numbers};
use crate::samples::{Kind, Real, SampleType, zeroed};
use crate::source::{Source, WholeFile};
use crate::writer::Samples;

const MAGIC: &[u8] = b"\x93NUMPY";

struct Header {
    length: usize,
    sample: SampleType,
    fortran: bool,
    shape: [usize; 3],
}

/// The header is a Python dictionary with three plain entries.
fn header(head: &[u8]) -> Result<Header> {
    let damaged = || fault!("the header of the .npy is damaged or truncated");
    let (start, size) = match *head.strip_prefix(MAGIC).ok_or_else(damaged)? {
        [1, _, a, b, ..] => (10, u16::from_le_bytes([a, b]).into()),
        [2 | 3, _, a, b, c, d, ..] => (12, u32::from_le_bytes([a, b, c, d]) as usize),
        _ => return Err(damaged()),
    };
    let text =
        String::from_utf8_lossy(head.get(start..start + size).ok_or_else(damaged)?).replace('"', "'").replace(' ', "");
    let entry = |key: &str| text.split_once(&format!("'{key}':")).map(|(_, rest)| rest).ok_or_else(damaged);

    let name = entry("descr")?.strip_prefix('\'').and_then(|rest| rest.split('\'').next()).unwrap_or("a record");
    let (big_endian, code) = (name.starts_with('>'), name.trim_start_matches(['<', '>', '|', '=']));
    let kinds = [('b', Kind::Unsigned), ('u', Kind::Unsigned), ('i', Kind::Signed), ('f', Kind::Float)];
    let typed =
        |(letter, kind)| Some(SampleType { kind, bytes: code.strip_prefix::<char>(letter)?.parse().ok()?, big_endian });
    let sample = kinds.into_iter().find_map(typed).filter(|sample| sample.is_supported());
    let sample =
        sample.ok_or_else(|| fault!("arrays of type {} are not read; save array.astype(float)", excerpt(name)))?;

    let sides = entry("shape")?.trim_start_matches('(').split(')').next().unwrap_or_default().split_terminator(',');
    let sides: Vec<usize> =
        sides.map(|side| side.trim_end_matches('L').parse().map_err(|_| damaged())).collect::<Result<_>>()?;
    let shape = match sides[..] {
        [rows, cols] => [1, rows, cols],
        [bands, rows, cols] => [bands, rows, cols],
        _ => return Err(fault!("the array has the shape {sides:?}, but a map is (rows, cols) or (bands, rows, cols)")),
    };
    Ok(Header { length: start + size, sample, fortran: entry("fortran_order")?.starts_with("True"), shape })
}

pub(crate) fn read(source: Source<'_>, options: &Options, band: crate::options::BandChoice) -> Result<Numbers> {
    let header = header(&source.head)?;
    let [bands, rows, cols] = header.shape;
    let (cells, band) = (options.check_size(rows, cols)?, band.index(bands)?);
    let WholeFile { content: mut file, length } = source.into_whole_file()?;
    let needed = cells.saturating_mul(bands).saturating_mul(header.sample.bytes).saturating_add(header.length);
    if length < needed as u64 {
        return Err(fault!("the .npy is truncated: its shape needs {needed} bytes, but the file has {length}"));
    }
    let skipped = if header.fortran { 0 } else { band * cells * header.sample.bytes };
    file.seek(std::io::SeekFrom::Start((header.length + skipped) as u64))?;
    let data = if header.sample.fits_single() {
        Data::Single(values(&mut file, &header, band)?)
    } else {
        Data::Double(values(&mut file, &header, band)?)
    };
    Ok(Numbers { data, frame: Frame::new(rows, cols) })
}

fn values<T: Real>(file: &mut impl Read, header: &Header, band: usize) -> Result<Vec<T>> {
    let Header { sample, shape: [bands, rows, cols], .. } = *header;
    let mut values: Vec<T> = zeroed(rows * cols)?;
    if header.fortran {
        let (mut bytes, mut column) = (vec![0; rows * bands * sample.bytes], vec![T::default(); rows]);
        for col in 0..cols {
            file.read_exact(&mut bytes)?;
            sample.convert(&bytes[band * sample.bytes..], bands, &mut column, |value| value);
            values[col..].iter_mut().step_by(cols).zip(&column).for_each(|(value, &read)| *value = read);
        }
    } else {
        let mut bytes = vec![0; sample.bytes << 16];
        for part in values.chunks_mut(1 << 16) {
            file.read_exact(&mut bytes[..part.len() * sample.bytes])?;
            sample.convert(&bytes, 1, part, |value| value);
        }
    }
    Ok(values)
}

pub(crate) fn write(out: &mut impl Write, samples: Samples<'_>, frame: &Frame) -> Result<()> {
    let name = match samples {
        Samples::Floats(_) => "<f8",
        Samples::Numbers(_) => "<i4",
        Samples::Classes(_) => "|u1",
    };
    let entries =
        format!("{{'descr': '{name}', 'fortran_order': False, 'shape': ({}, {}), }}", frame.rows(), frame.cols());
    // Padded so that the data starts at byte 128.
    out.write_all(&[MAGIC, &[1, 0, 118, 0], format!("{entries:117}\n").as_bytes()].concat())?;
    match samples {
        Samples::Floats(values) => values.iter().try_for_each(|value| out.write_all(&value.to_le_bytes()))?,
        Samples::Numbers(values) => values.iter().try_for_each(|value| out.write_all(&value.to_le_bytes()))?,
        Samples::Classes(values) => out.write_all(values)?,
    }
    Ok(())
}
