//! The warning for ways that only the rule for corners closes.

use gridway::Places;
use gridway::internal::squeeze_would_join;
use gridway_formats::internal::{Mention, Message};

use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::map::LoadedMap;

/// Warns if any of `starts`, none of which has a way to the goals, would have one between corners. A road that was
/// burnt into a raster is often joined only so.
pub(crate) fn warn_if_corners_block(
    map: &LoadedMap<'_>,
    starts: &Places,
    goals: &Places,
    host: &impl Host,
) -> Result<()> {
    if starts.is_empty() {
        return Ok(());
    }
    let would_join = host.search(|workspace| squeeze_would_join(map.map(), starts, goals, workspace));
    if would_join.map_err(|error| map.provenance.diagnose(error))? {
        let doubt = Message::from("a way is closed only where open cells touch at their corners, as those of a ")
            .text("rasterised road do; if one can pass there, give ")
            .mention(Mention::with("corners", "squeeze"));
        host.warn(Diagnostic::new(doubt).in_file(map.name()));
    }
    Ok(())
}
