//! Binary numbers of any type and byte order.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Unsigned,
    Signed,
    Float,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct SampleType {
    pub kind: Kind,
    pub bytes: usize,
    pub big_endian: bool,
}

/// `f32` or `f64`.
pub(crate) trait Real: Copy + Default + Send + PartialOrd + Into<f64> {
    fn abs(self) -> Self;

    fn from_f64(value: f64) -> Self;
}

impl Real for f32 {
    #[inline(always)]
    fn abs(self) -> Self {
        self.abs()
    }

    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        value as f32
    }
}

impl Real for f64 {
    #[inline(always)]
    fn abs(self) -> Self {
        self.abs()
    }

    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        value
    }
}

impl SampleType {
    pub fn is_supported(self) -> bool {
        matches!(self.bytes, 2 | 4 | 8) || (self.bytes == 1 && self.kind != Kind::Float)
    }

    /// Whether an `f32` holds every value exactly.
    pub fn fits_single(self) -> bool {
        self.bytes <= if self.kind == Kind::Float { 4 } else { 2 }
    }

    /// Converts every `stride`-th sample of `bytes`.
    pub fn convert<T: Real>(self, bytes: &[u8], stride: usize, out: &mut [T]) {
        macro_rules! each {
            ($type:ty, $widen:expr) => {{
                let samples = bytes.as_chunks::<{ size_of::<$type>() }>().0;
                let read =
                    |bytes| if self.big_endian { <$type>::from_be_bytes(bytes) } else { <$type>::from_le_bytes(bytes) };
                let put = |(out, &bytes): (&mut T, _)| *out = T::from_f64($widen(read(bytes)));
                // Side by side is the usual case, and only that form is vectorised.
                if stride == 1 {
                    out.iter_mut().zip(samples).for_each(put);
                } else {
                    out.iter_mut().zip(samples.iter().step_by(stride)).for_each(put);
                }
            }};
        }
        match (self.kind, self.bytes) {
            (Kind::Unsigned, 1) => each!(u8, f64::from),
            (Kind::Unsigned, 2) => each!(u16, f64::from),
            (Kind::Unsigned, 4) => each!(u32, f64::from),
            (Kind::Unsigned, _) => each!(u64, |value| value as f64),
            (Kind::Signed, 1) => each!(i8, f64::from),
            (Kind::Signed, 2) => each!(i16, f64::from),
            (Kind::Signed, 4) => each!(i32, f64::from),
            (Kind::Signed, _) => each!(i64, |value| value as f64),
            (Kind::Float, 2) => each!(half::f16, f64::from),
            (Kind::Float, 4) => each!(f32, f64::from),
            (Kind::Float, _) => each!(f64, f64::from),
        }
    }
}
