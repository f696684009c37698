//! Arrival times that say for themselves what they are.

use gridway_formats::internal::{Mention, Message, excerpt};

use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::inputs::RasterLabel;
use crate::options::ArrivalUnit;

/// A raster of arrival times, and what else bears on its unit.
#[derive(Debug, Clone)]
pub struct GivenArrival {
    /// What the raster says.
    pub label: RasterLabel,
    /// The unit that the user has named, which wins.
    pub named_unit: Option<ArrivalUnit>,
    /// Whether the map is walked, so that its costs are known to be seconds.
    pub is_walked: bool,
}

impl GivenArrival {
    /// The seconds in the raster's own unit, if that is the one to go by.
    ///
    /// # Errors
    /// If the raster holds no times.
    pub fn own_seconds(&self, host: &impl Host) -> Result<Option<f64>> {
        if self.label.is_mask {
            let cause = "it holds booleans, not times; give the time at which the hazard reaches each cell, or NaN";
            return Err(Diagnostic::of_option("arrival", cause));
        }
        let Some(own_unit) = &self.label.unit else { return Ok(None) };
        let name = excerpt(own_unit);
        let warn = |doubt: Message| host.warn(Diagnostic::of_option("arrival", doubt));
        let own_seconds = seconds_in(own_unit);
        match (own_seconds, self.named_unit) {
            (Some(seconds), Some(named)) if seconds != named.seconds() => {
                let named = Mention::with("arrival_unit", named.name());
                warn(Message::from(format!("its unit is {name}, but ")).mention(named).text(" was taken"));
            }
            (Some(seconds), None) if seconds != 1.0 && !self.is_walked => {
                warn(
                    format!("its times were converted from {name} to seconds, so the costs must give seconds too")
                        .into(),
                );
            }
            (None, None) => {
                let doubt = Message::from(format!("its unit, {name}, is not known; give it with "));
                warn(doubt.mention(Mention::of("arrival_unit")));
            }
            _ => {}
        }
        Ok(own_seconds.filter(|_| self.named_unit.is_none()))
    }
}

/// The seconds in a unit of time, by its name as CF or a GIS spells it.
fn seconds_in(unit: &str) -> Option<f64> {
    Some(match unit.trim().to_lowercase().as_str() {
        "ms" | "millisecond" | "milliseconds" => 0.001,
        "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
        "min" | "mins" | "minute" | "minutes" => 60.0,
        "h" | "hr" | "hrs" | "hour" | "hours" => 3600.0,
        "d" | "day" | "days" => 86_400.0,
        _ => return None,
    })
}
