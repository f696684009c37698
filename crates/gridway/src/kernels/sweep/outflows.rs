//! The directions in which each cell of a solved field gives a neighbour its value, a line of a tile at a time.

use super::face::{Face, LineStep};
use super::load;
use super::plane::{SIDE, Shift};
use super::shared::Extent;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::memory::{per_cell, prefetch_run};
use crate::base::progress::Progress;
use crate::ground::direction::{Direction, DirectionSet};
use crate::kernels::field_problem::{FieldProblem, Travel};

/// The problem must have no limits.
pub(in crate::kernels) fn outflows(
    problem: &FieldProblem<'_>,
    values: &[f64],
    progress: &Progress,
) -> Result<Vec<DirectionSet>> {
    let ground = problem.ground();
    // A face prices the steps into its lanes. Those out of them are the same steps, walked the other way.
    let travel = match problem.travel {
        Travel::FromSeeds => Travel::ToSeeds,
        Travel::ToSeeds => Travel::FromSeeds,
    };
    let turned = FieldProblem { travel, ..*problem };
    let mut faces = Face::blanks(1);
    let mut outflows = per_cell(std::iter::repeat_n(DirectionSet::NONE, values.len()));
    for floor in 0..ground.floors() {
        for row in (0..ground.rows()).step_by(SIDE) {
            for col in (0..ground.cols()).step_by(SIDE) {
                let extent = Extent::around(Cell::on_floor(floor, row, col), ground.shape());
                of_tile(&mut faces[0], &turned, values, &extent, &mut outflows);
            }
            progress.report(floor * ground.rows() + row, ground.floors() * ground.rows())?;
        }
    }
    Ok(outflows)
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
fn of_tile(face: &mut Face, turned: &FieldProblem<'_>, values: &[f64], extent: &Extent, outflows: &mut [DirectionSet]) {
    let ground = turned.ground();
    let cols = ground.cols();
    let corner = extent.corner;
    load::load_rows(
        face,
        turned,
        extent,
        #[inline(always)]
        |row| &values[extent.floor_start + row * cols..][extent.cols.clone()],
    );
    let directions: &[Direction] = if ground.rules.has_diagonals() { &Direction::ALL } else { &Direction::SIDES };
    for line in 1..=SIDE.min(ground.rows() - corner.row) {
        let row = corner.row + line - 1;
        let first = extent.floor_start + row * cols + corner.col;
        let next_tile = first + SIDE..=first + 2 * SIDE;
        prefetch_run(values.as_ptr(), next_tile.clone());
        ground.costs.prefetch_run(next_tile);
        // As wide as the values, so that the lanes are narrowed only once.
        let mut found = [0_u64; SIDE];
        for &direction in directions {
            let next_line = line.wrapping_add_signed(direction.down());
            let shift = Shift::ALL[(1 + direction.right()) as usize];
            let lengths = [ground.spacing.of_row(row)[direction]; SIDE];
            let prices = face.prices(turned, LineStep { from: next_line, to: line }, shift, &lengths);
            let own = face.values.line(line);
            let next = face.values.shifted(next_line, shift);
            let bit = u64::from(DirectionSet::of(direction).bits());
            for at in 0..SIDE {
                let gives_value = (own[at] + prices[at] == next[at]) & (next[at] < f64::INFINITY);
                found[at] |= if gives_value { bit } else { 0 };
            }
        }
        let found = found.map(|bits| DirectionSet::from_bits(bits as u8));
        let width = SIDE.min(cols - corner.col);
        outflows[first..][..width].copy_from_slice(&found[..width]);
    }
}
