//! From a figure to its pixels.

use resvg::{tiny_skia, usvg};

use crate::colour::Colour;
use crate::encode::png;

/// The fonts that a figure may use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fonts {
    /// The one that is built in, with which the bytes are the same everywhere.
    BuiltIn,
    /// For letters that it lacks, the system's too, if the feature `system-fonts` allows reading them.
    WithSystem,
}

/// An SVG as a PNG.
pub(crate) fn rasterize(svg: &str, fonts: Fonts) -> Vec<u8> {
    let font = usvg::FontdbResolver::new(move || load(fonts));
    let resolvers = usvg::Resolvers { font: &font, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).expect("the SVG is well formed");
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).expect("a picture has a size");
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    let opaque: Vec<Colour> = pixels.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    png(size.width() as usize, &opaque)
}

fn load(fonts: Fonts) -> usvg::fontdb::Database {
    let mut database = usvg::fontdb::Database::new();
    database.load_font_data(dejavu::sans::regular().to_vec());
    if fonts == Fonts::WithSystem {
        #[cfg(feature = "system-fonts")]
        database.load_system_fonts();
    }
    database
}
