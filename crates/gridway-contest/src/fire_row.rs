//! Reading a row of a fire problem straight into the bits of a race, sixteen cells at a time.

use gridway::internal::{Race, RaceRow};
use wide::i8x16;

/// The bytes that fill nearly all of a map.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Symbols {
    pub floor: u8,
    pub wall: u8,
    pub fire: u8,
}

/// Adds a row of the race's width. Any other byte is open ground, and is passed to `other` with its column.
pub(crate) fn push_row(race: &mut Race, text: &[u8], symbols: Symbols, mut other: impl FnMut(usize, u8)) {
    let (whole, rest) = text.as_chunks::<{ RaceRow::STRETCH }>();
    let mut last = [symbols.wall; RaceRow::STRETCH];
    last[..rest.len()].copy_from_slice(rest);

    let mut row = race.push_row();
    let mut take = |stretch: usize, bytes: &[u8; RaceRow::STRETCH]| {
        let vector = i8x16::from(bytes.map(u8::cast_signed));
        let matching = |symbol: u8| vector.simd_eq(i8x16::splat(symbol.cast_signed())).to_bitmask() as u16;
        let walls = matching(symbols.wall);
        row.open(stretch, !walls);
        let mut rare = !(walls | matching(symbols.floor));
        if rare != 0 {
            let fires = matching(symbols.fire);
            row.ignite(stretch, fires);
            rare &= !fires;
            while rare != 0 {
                let at = rare.trailing_zeros() as usize;
                other(stretch * RaceRow::STRETCH + at, bytes[at]);
                rare &= rare - 1;
            }
        }
    };
    for (stretch, bytes) in whole.iter().enumerate() {
        take(stretch, bytes);
    }
    take(whole.len(), &last);
}

#[cfg(test)]
mod tests {
    use gridway::{Cell, Map, Places};

    use super::*;

    #[test]
    fn a_race_on_scanned_rows_takes_as_long_as_an_escape_on_the_map() {
        let symbols = Symbols { floor: b'.', wall: b'#', fire: b'*' };
        let mut race = Race::default();
        for seed in 0..1000 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let width = rng.usize(1..70);
            let mut cells: Vec<u8> = (0..width * rng.usize(1..20))
                .map(|_| match rng.u8(..100) {
                    0 => symbols.fire,
                    1..30 => symbols.wall,
                    _ => symbols.floor,
                })
                .collect();
            let person = rng.usize(..cells.len());
            cells[person] = b'@';
            let start = Cell::new(person / width, person % width);
            let rows: Vec<&str> = cells.chunks(width).map(|row| str::from_utf8(row).unwrap()).collect();
            let shown = format!("seed {seed}:\n{}", rows.join("\n"));

            let mut others = Vec::new();
            race.begin(width);
            for (number, row) in rows.iter().enumerate() {
                push_row(&mut race, row.as_bytes(), symbols, |col, byte| others.push((Cell::new(number, col), byte)));
            }
            assert_eq!(others, [(start, b'@')], "{shown}");
            let escape = Map::from_rows(&rows).unwrap().escape(start, Places::edge()).solve().unwrap();
            assert_eq!(race.time_to_edge(start).map(|ticks| ticks as f64), escape.people()[0].time(), "{shown}");
        }
    }
}
