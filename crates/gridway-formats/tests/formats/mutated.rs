//! Damaged files get a map or an error, never a panic. `fuzz/` does the same with coverage as its guide.

use gridway_formats::Reader;

use crate::pictures::encoded;
use crate::{fixture, fixtures, npy};

#[test]
fn mutated_files_never_panic() {
    let mut samples: Vec<Vec<u8>> = fixtures().iter().map(|name| std::fs::read(fixture(name)).unwrap()).collect();
    let grey = image::GrayImage::from_fn(9, 9, |x, y| [(x * y * 3) as u8].into());
    samples.extend([image::ImageFormat::Png, image::ImageFormat::Jpeg].map(|format| encoded(grey.clone(), format)));
    samples.push(npy("<i2", "True", "2, 1, 2", &[1; 8]));
    let texts = [
        "@.#\n.3E\n",
        "@\t.\n\tE\n",
        "t\n,0,1\n0,1.5,NA\n1,\"2\",3\n",
        "P2 2 1 9 1 8",
        "type o\nheight 1\nwidth 2\nmap\n.@\n",
    ];
    samples.extend(texts.iter().cycle().take(30).map(|text| text.as_bytes().to_vec()));
    let mut read = 0;
    for seed in 0..30_000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut bytes = samples[seed as usize % samples.len()].clone();
        for _ in 0..rng.usize(1..4) {
            // Headers hold most of what can go wrong.
            let at = rng.usize(..bytes.len().min(if seed % 2 == 0 { 300 } else { usize::MAX }));
            match rng.u8(..8) {
                0 => bytes.truncate(at + 1),
                1..4 => bytes[at] = rng.u8(..),
                _ => bytes[at] = *rng.choice(b"\0\x01\x02\xff09-,; \n\"").unwrap(),
            }
        }
        let reader = Reader::new().band(1).max_cells(1 << 20).threads(1);
        let outcome = std::panic::catch_unwind(|| reader.map_from_bytes("m", bytes.clone()).is_ok());
        read += usize::from(outcome.unwrap_or_else(|_| panic!("seed {seed}: {bytes:?}")));
    }
    assert!((3000..27_000).contains(&read), "{read} were read");
}
