//! The working behind an answer. Every figure comes from the engine.

mod fire;
mod forest;
mod jailbreak;
mod page;

use crate::case::{Case, Working};
use crate::language::Language;
use crate::result::Result;
use crate::say;
use page::{Page, Tables};

/// Explains a case. Tables are left out if the map has more than `largest` rows or columns.
///
/// # Errors
/// If the case has no answer, as in [`Case::work`].
pub fn explain(case: &Case, language: Language, largest: usize) -> Result<String> {
    let map = case.map();
    let working = case.work(&map)?;
    let (rows, cols) = case.size();
    let tables = if rows.max(cols) <= largest { Tables::Shown } else { Tables::LeftOut };
    let mut page = Page::new(language, tables);
    page.paragraph(&say!(
        language,
        "The map has {rows} rows and {cols} columns. A cell is [row, column], counted from 0.",
        "지도는 {rows}행 {cols}열입니다. 칸은 [행, 열]로 적고 0부터 셉니다.",
    ));
    if tables == Tables::LeftOut {
        page.paragraph(&say!(language, "It is too large to show its tables.", "지도가 너무 커서 표는 생략합니다."));
    }
    match &working {
        Working::Connect(network) => jailbreak::explain(&mut page, case, network.as_ref())?,
        Working::Route(route) => forest::explain(&mut page, case, route)?,
        Working::Escape(escape) => fire::explain(&mut page, case, &map, escape)?,
    }
    let answer = working.answer();
    page.paragraph(&say!(language, "Answer: {answer}", "정답: {answer}"));
    Ok(page.into_text())
}
