//! The least that the dearest cell of a route can cost.
//!
//! Two ways with different worst cells can come to tie further on, so this rank cannot be compared along with the others.
//! It is found first, and the route is then the best of those that enter no dearer cell.

use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::kernels::route_ends::RouteEnds;
use crate::kernels::state_space::{Move, StateSpace};
use crate::search::dijkstra::{Model, Search};
use crate::search::key::Key;
use crate::search::space::Space;
use crate::search::tree::TreeBuffers;

/// The bits of the highest cost so far.
struct Highest<'g>(&'g Ground<'g>);

impl Highest<'_> {
    #[inline(always)]
    fn of_cell(&self, index: usize) -> u64 {
        self.0.costs.at(index).abs().to_bits()
    }
}

impl Model<Move, 1> for Highest<'_> {
    #[inline(always)]
    fn extend(&self, [label]: Key<1>, arc: Move) -> Option<Key<1>> {
        Some([label.max(self.of_cell(arc.step.to))])
    }
}

/// `None` if there is no route.
pub(super) fn least(
    ground: &Ground<'_>,
    space: &StateSpace<'_>,
    ends: &RouteEnds,
    is_goal: &[bool],
    buffers: &mut TreeBuffers<u32>,
    progress: &Progress,
) -> Result<Option<f64>> {
    let model = Highest(ground);
    let mut tree = buffers.begin(space.nodes());
    let mut search = Search::new(space, &model, &mut tree, progress);
    let border = ends.from_edge.then(|| ground.border()).into_iter().flatten();
    for node in ends
        .starts
        .iter()
        .map(|&index| space.start_at(index))
        .chain(border.filter_map(|index| space.entrance_at(index)))
    {
        search.start(node, [model.of_cell(space.cell_of(node))]);
    }
    while let Some(settled) = search.settle_next()? {
        let index = space.cell_of(settled.node);
        if is_goal[index] || (ends.to_edge && ground.on_border(index)) {
            return Ok(Some(f64::from_bits(settled.label[0])));
        }
    }
    Ok(None)
}
