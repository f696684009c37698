//! Fields on maps where every step costs the same, by bit tiles.

use super::bit_tiles::{Layout, Marked, Wave};
use super::field_problem::{FieldProblem, Seed};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::terrain::mark;

const REPORT_EVERY: usize = 1 << 18;

/// Fills `values` by moves to the sides, from one or more seeds of one value.
pub(super) fn fill(
    problem: &FieldProblem<'_>,
    seeds: &[Seed],
    step_cost: f64,
    values: &mut [f64],
    progress: &Progress,
) -> Result<()> {
    let ground = problem.ground();
    let cols = ground.cols();
    let layout = Layout::new(cols);
    let mut free = layout.pack(ground, Marked::WithNone(mark::CLOSED));
    let mut wave = Wave::default();
    wave.reset(free.len());
    for seed in seeds {
        wave.add(&mut free, layout.locate(ground.cell(seed.index)));
    }

    let mut value = seeds[0].value;
    let mut written = 0;
    let mut next_report = REPORT_EVERY;
    while !wave.front().is_empty() && value <= problem.most {
        for &patch in wave.front() {
            for cell in layout.cells(patch) {
                values[cell.row * cols + cell.col] = value;
                written += 1;
            }
        }
        if written >= next_report {
            next_report = written + REPORT_EVERY;
            progress.report(written, values.len())?;
        }
        wave.tick(layout, &mut free);
        // Added up step by step, as the general search does, so that the bits are the same.
        value += step_cost * problem.pace;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ground::measure::Measure;
    use crate::kernels::choice::{self, FieldKernel};
    use crate::kernels::context::Kernels;
    use crate::kernels::field_problem::Travel;
    use crate::{Map, testing};

    #[test]
    fn gives_the_bits_of_the_general_search() {
        for seed in 0..1500 {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let rows = testing::rows(rng, &[('#', 0.5)]);
            let map = Map::from_rows(&rows).unwrap().with_cell_size(0.1, 0.1).unwrap();
            let most = if rng.bool() { 1.5 } else { f64::INFINITY };
            let problem = FieldProblem { most, ..FieldProblem::new(Measure::cost(map.ground()), Travel::FromSeeds) };
            let seeds: Vec<_> = (0..rng.u32(1..4))
                .map(|place| Seed { index: testing::open_index(rng, &map), value: -0.3, place })
                .collect();
            assert_eq!(
                choice::for_field(&problem, &seeds, Kernels::Fastest),
                FieldKernel::Wavefront { step_cost: 0.1 }
            );

            let mut fast = problem.blank(1);
            fill(&problem, &seeds, 0.1, &mut fast, &Progress::default()).unwrap();
            let mut general = problem.blank(1);
            problem.search(&seeds, &mut general, &Progress::default()).unwrap();
            assert!(testing::bits(&fast) == testing::bits(&general), "seed {seed}:\n{}", rows.join("\n"));
        }
    }
}
