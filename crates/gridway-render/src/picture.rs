//! The three kinds of picture.

use std::path::Path;

use gridway::FlowField;
use resvg::{tiny_skia, usvg};

use crate::{Caption, Scene, page, svg};

/// How a picture is written.
#[derive(Clone, Copy, PartialEq)]
pub enum PictureFormat {
    /// Pixels.
    Png,
    /// Lines and text over the map's pixels.
    Svg,
    /// A page to explore.
    Html,
}

impl PictureFormat {
    /// The format that a name asks for.
    ///
    /// # Errors
    /// If there is none.
    pub fn of(path: &Path) -> Result<Self, String> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "png" => Ok(Self::Png),
            "svg" => Ok(Self::Svg),
            "html" | "htm" => Ok(Self::Html),
            _ => Err(format!(
                "{}: pictures are written as .png, .svg or .html; give the name one of those endings",
                path.display()
            )),
        }
    }

    /// The bytes of the file. Only a page asks for the engine's `flow`.
    ///
    /// # Errors
    /// If that fails.
    pub fn draw<E>(
        self,
        scene: &Scene<'_>,
        caption: &Caption,
        flow: impl FnOnce() -> Result<FlowField, E>,
    ) -> Result<Vec<u8>, E> {
        Ok(match self {
            Self::Png => rasterize(&svg::draw(scene, caption), !caption.title.is_ascii()),
            Self::Svg => svg::draw(scene, caption).into_bytes(),
            Self::Html => page::draw(scene, caption, &flow()?).into_bytes(),
        })
    }
}

/// The font is built in, so that the bytes are the same everywhere. Only foreign letters look for another.
fn rasterize(svg: &str, foreign: bool) -> Vec<u8> {
    let fonts = usvg::FontdbResolver::new(move || {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        if foreign {
            fonts.load_system_fonts();
        }
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).expect("the SVG is well formed");
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).expect("a picture has a size");
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    let opaque: Vec<[u8; 3]> = pixels.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    png(size.width() as usize, &opaque)
}

pub(crate) fn png(width: usize, pixels: &[[u8; 3]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut image| image.write_image_data(pixels.as_flattened()))
        .expect("writing to memory");
    bytes
}

pub(crate) fn base64(bytes: &[u8]) -> String {
    base64::Engine::encode(&base64::engine::general_purpose::STANDARD, bytes)
}

/// Text as it must stand in XML and HTML to stay text.
pub(crate) fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(symbol)),
        _ if symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}') => '\u{fffd}'.to_string(),
        _ => symbol.to_string(),
    };
    text.chars().map(escape).collect()
}
