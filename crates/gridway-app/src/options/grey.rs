//! The grey that parts walls from floor in an image.

/// A grey from 0 to 255, or a share of white such as `0.5`.
///
/// # Errors
/// What to type instead, if it is neither.
pub fn grey(text: &str) -> Result<u8, &'static str> {
    if let Ok(grey) = text.parse() {
        return Ok(grey);
    }
    match text.parse::<f64>() {
        Ok(share) if (0.0..=1.0).contains(&share) => Ok((share * 255.0).round() as u8),
        _ => Err("give 0 to 255, or a share such as 0.5"),
    }
}
