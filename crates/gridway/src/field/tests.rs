//! The quick ways to a field's paths, catchments and small ranges, against the plain ones.

use fastrand::Rng;

use super::answer::{FieldParts, OwnedCosts};
use crate::kernels::context::Kernels;
use crate::testing::{self, pick};
use crate::workspace::with_kernels;
use crate::{Map, Places, Workspace};

fn sources(rng: &mut Rng, map: &Map<'_>) -> (Places, Vec<f64>) {
    let count = pick(rng, &[1, 2, 9]);
    let start_costs: Vec<f64> = (0..count).map(|_| pick(rng, &[0.0, 0.0, 3.0, -1.0])).collect();
    let mut places = Places::new();
    for (cell, &start_cost) in testing::open_cells(rng, map, count).into_iter().zip(&start_costs) {
        places.push_with_cost(cell, start_cost);
    }
    (places, start_costs)
}

#[test]
fn a_path_leads_to_the_nearest_source_and_costs_what_the_field_says() {
    let general = &mut with_kernels(Workspace::new(), Kernels::General);
    let mut ranges = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let map = testing::landscape(rng, 100..190);
        let map = if seed % 3 == 0 { testing::with_passages(rng, map) } else { map };
        let ground = map.ground();
        let (places, start_costs) = sources(rng, &map);
        let is_to_them = rng.bool();
        let whole = if is_to_them { map.field_to(&places) } else { map.field(&places) };
        let max_cost = pick(rng, &[f64::INFINITY, 5.0]);
        let query = whole.clone().max_cost(max_cost);
        let field = query.solve().unwrap();

        let unbounded = whole.solve_with(general).unwrap().into_costs();
        let wanted: Vec<f64> =
            unbounded.values().map(|cost| if cost > max_cost { f64::INFINITY } else { cost }).collect();
        let reached: Vec<usize> = (0..ground.len()).filter(|&index| wanted[index].is_finite()).collect();
        assert_eq!(field.reached(), reached.len(), "seed {seed}");
        assert_eq!(field.max(), reached.iter().map(|&index| wanted[index]).reduce(f64::max), "seed {seed}");
        assert!(testing::bits(&field.costs().to_slice()) == testing::bits(&wanted), "seed {seed}");

        let FieldParts { costs, tracer } = query.solve().unwrap().into();
        ranges += usize::from(matches!(costs, OwnedCosts::Within(_)));
        let nearest = field.nearest();
        assert!(nearest == tracer.nearest(&map, field.costs(), general).unwrap(), "seed {seed}");

        for _ in 0..20 {
            let index = pick(rng, &reached);
            let mut path: Vec<usize> =
                field.path(ground.cell(index)).unwrap().iter().map(|&cell| ground.index(cell)).collect();
            let mut steps: Vec<_> = ground.steps_along(&path);
            if is_to_them {
                path.reverse();
                steps.reverse();
            }
            let source = nearest[index] as usize;
            assert_eq!(
                (ground.cell(path[0]), path[path.len() - 1]),
                (places.cells().nth(source).unwrap(), index),
                "seed {seed}"
            );
            let cost = steps.iter().fold(start_costs[source], |cost, &step| cost + ground.step_cost(step));
            assert_eq!(cost, wanted[index], "seed {seed}");
        }
    }
    assert!(ranges > 40, "{ranges} fields kept to a range");
}
