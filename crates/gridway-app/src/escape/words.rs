//! An escape in words.

use gridway::Status;
use gridway_formats::internal::{Mention, Message};
use gridway_render::{duration, number};

use super::fate::{Fate, Reason};
use super::question::Horizon;
use crate::words::MOST_LISTED;

/// Puts the times of one escape into words.
pub(super) struct Narrator {
    pub depart: f64,
    pub is_in_seconds: bool,
}

impl Narrator {
    fn time(&self, time: f64) -> String {
        if self.is_in_seconds { duration(time) } else { number(time) }
    }

    /// How many get out, and how each fares; of many people, only the most urgent.
    pub fn people(&self, people: &[Fate]) -> Vec<Message> {
        let mut lines: Vec<Message> = head_count(people).map(Message::from).into_iter().collect();
        let mut listed: Vec<&Fate> = people.iter().collect();
        if people.len() > MOST_LISTED {
            let line = Message::from(format!("These are the {MOST_LISTED} with the least time; "));
            lines.push(line.mention(Mention::of("json")).text(" lists everyone."));
            listed.sort_by(|a, b| a.deadline.total_cmp(&b.deadline));
            listed.truncate(MOST_LISTED);
        }
        for person in listed {
            lines.push(format!("The person at {} {}.", person.start, self.fate(person)).into());
        }
        lines
    }

    fn fate(&self, person: &Fate) -> String {
        let deadline = self.time(person.deadline);
        match &person.way {
            Some(way) if person.deadline == f64::INFINITY => {
                format!("gets out in {}, and need not hurry", self.time(way.time))
            }
            Some(way) => format!("gets out in {}, and must leave before {deadline}", self.time(way.time)),
            None if person.reason() == Some(Reason::NoRoute) => "has no way out at any time".to_owned(),
            None if person.deadline == self.depart => format!("is just too late: they had to leave before {deadline}"),
            None => {
                let delay = self.time(self.depart - person.deadline);
                format!("is too late: they had to leave more than {delay} earlier, before {deadline}")
            }
        }
    }

    /// What "no hurry" is worth, where the hazard is known only for a time.
    pub fn horizon(&self, horizon: Horizon) -> Option<String> {
        match horizon {
            Horizon::Unlimited => None,
            Horizon::NoTimes => Some("The arrival file holds no times: the hazard never comes.".to_owned()),
            Horizon::Until(last) => {
                Some(format!("The arrival times end at {}; \"no hurry\" means not by then.", self.time(last)))
            }
        }
    }
}

/// How many get out, where there are several.
fn head_count(people: &[Fate]) -> Option<String> {
    let all = people.len();
    let out = people.iter().filter(|person| person.way.is_some()).count();
    match all {
        0 | 1 => None,
        2 if out == all => Some("Both people get out.".to_owned()),
        _ if out == all => Some(format!("All {all} people get out.")),
        _ if out == 1 => Some(format!("1 of {all} people gets out.")),
        _ => Some(format!("{out} of {all} people get out.")),
    }
}

/// How many cells there are of each status, from the class of each.
pub(super) fn cells(classes: &[u8]) -> String {
    let mut counts = [0_usize; 1 << u8::BITS];
    for &class in classes {
        counts[usize::from(class)] += 1;
    }
    let count = |status: Status| counts[status as usize];
    format!(
        "Cells: {} in time, {} in no hurry, {} too late, {} with no route.",
        count(Status::InTime),
        count(Status::NoHurry),
        count(Status::TooLate),
        count(Status::NoRoute)
    )
}
