//! Colours as red, green and blue.

pub(crate) type Colour = [u8; 3];

pub(crate) const BLACK: Colour = [0; 3];
pub(crate) const GREY: Colour = [128; 3];
pub(crate) const WHITE: Colour = [255; 3];

/// The colour that lies this share of the way from one to another.
pub(crate) fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    let share = share.clamp(0.0, 1.0);
    std::array::from_fn(|channel| {
        let from = f64::from(from[channel]);
        let to = f64::from(to[channel]);
        (from + (to - from) * share + 0.5) as u8
    })
}

pub(crate) fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
